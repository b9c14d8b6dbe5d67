// The part of Eleventy that main.js uses. The package comes with no types.
declare module "@11ty/eleventy" {
  export default class Eleventy {
    constructor(input: string, output: string, options: object);
    write(): Promise<unknown>;
  }
}
