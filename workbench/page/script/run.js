// A run, as steps and messages. reader.js makes one.
/** @import {Event, Recording, Routine} from "recording.js" */
/** @import {Drawable} from "drawables.js" */

/**
 * @typedef {object} Message
 * @property {number} id the latest whole number
 * @property {number} part 0, or the 1 of #4.1
 * @property {Event} send
 * @property {Drawable | undefined} receiver
 * @property {Drawable | undefined} addressee the receiver, or in a chain a queen who lies inside her
 * @property {Message | null} parent
 * @property {number} sentAt the index of a step
 * @property {number} answeredAt 0 if it never is
 *
 * @typedef {object} Step
 * @property {"start" | "send" | "return" | "change" | "made" | "moved" | "freed" | "cast" | "end" |
 *   "failure" | "join" | "move" | "solution"} kind The last three are a chain's.
 * @property {Event} event
 * @property {Message | null} message the one sent, answered or being worked on
 * @property {number} sent how many whole numbers so far
 * @property {number} rank its index in `counted`, or -1
 * @property {number} order its index in `ordinary`, or -1 for an extra step
 *
 * @typedef {object} Run
 * @property {Recording} recording
 * @property {Routine[]} functions
 * @property {Drawable[]} drawables by number
 * @property {Step[]} steps
 * @property {number[]} ordinary all the steps but the extra ones; see address.js
 * @property {number[]} counted the steps that an address such as #57+2 counts
 * @property {number[]} sends the step of each whole number, from 1
 * @property {Drawable[]} members of a chain, by column
 * @property {Map<string, Drawable>} inner the queens who get messages, but are no members
 * @property {number[]} joins the step at which each of them joins
 * @property {number[]} solutions their steps
 * @property {{step: number, text: string}[]} output
 */

/**
 * The drawable that a step is about.
 * @param {Run} run @param {Step} step @returns {Drawable | undefined}
 */
export function subjectOf({ drawables }, { event, message }) {
  return drawables[event.drawable] ?? message?.receiver;
}
