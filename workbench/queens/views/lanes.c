/* The trace as a sequence diagram. It holds events back just long enough to fold three things: a
 * run of canAttack down the chain, a queen's advance to herself with the move that follows, and the
 * answers with which she unwinds her messages to self. */
#include "queens/chain/chain.h"
#include "queens/views/diagram.h"
#include "queens/views/views.h"
#include "views/prose.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_RUN = LARGEST_CHAIN + 1, ANSWERS_PER_ROW = 4, LONGEST_OUTPUT = 60 };

typedef struct Lanes {
    View view;
    ViewOptions options;
    Diagram diagram;
    Event held[2 * LONGEST_RUN];
    int held_count;
} Lanes;

typedef struct Label {
    char text[96];
} Label;

static bool is_answer(const Event *event)
{
    return event->kind == EVENT_RETURN && event->message.selector != PRINT && !event->has_jumped;
}

static Label number_label(uint64_t first, uint64_t last)
{
    Label label;

    if (first == last)
        snprintf(label.text, sizeof label.text, "#%" PRIu64, first);
    else
        snprintf(label.text, sizeof label.text, "#%" PRIu64 "-%" PRIu64, first, last);
    return label;
}

static void draw_send(Lanes *self, const Message *message)
{
    Label arguments = {""};

    if (message->selector == CAN_ATTACK)
        snprintf(arguments.text, sizeof arguments.text, "(%d,%d)", message->square.row,
                 message->square.column);
    diagram_row(&self->diagram, number_label(message->id, message->id).text, STROKE_SEND,
                message->from, message->to, "%s -> %s: %s%s", object_name(message->from).text,
                object_name(message->to).text, selector_name(message->selector), arguments.text);
}

static void draw_answers(Lanes *self, const Event *answers, int count)
{
    const Message *last = &answers[count - 1].message;
    Label numbers = {""};

    for (int i = 0; i < count; i++) {
        size_t used = strlen(numbers.text);
        snprintf(numbers.text + used, sizeof numbers.text - used, " #%" PRIu64,
                 answers[i].message.id);
    }
    diagram_row(&self->diagram, "", STROKE_ANSWER, last->to, last->from, "%s answers %s to%s",
                object_name(last->to).text, answers->result ? "true" : "false", numbers.text);
}

static void draw_run(Lanes *self)
{
    const Message *first = &self->held[0].message;
    const Event *turn = &self->held[self->held_count / 2];

    diagram_row(&self->diagram, number_label(first->id, turn->message.id).text, STROKE_SEND,
                first->from, turn->message.to, "%s asks canAttack(%d,%d): %s attacks",
                object_name(first->from).text, first->square.row, first->square.column,
                turn->result ? object_name(turn->message.to).text : "no one");
}

static void draw_advance(Lanes *self, const Message *message, int row)
{
    int queen = message->to;

    diagram_row(&self->diagram, number_label(message->id, message->id).text, STROKE_MOVE, queen,
                queen, "Q%d -> Q%d: advance; she moves to row %d", queen, queen, row);
}

static Label call_label(const Message *message)
{
    Label label;

    snprintf(label.text, sizeof label.text, "#%" PRIu64 ".%d", message->id, message->part);
    return label;
}

/* A call on something that is no queen is drawn in the sender's lane. */
static int lane_of_receiver(const Message *message)
{
    return message->to != NOBODY ? message->to : message->from;
}

static void draw_call(Lanes *self, const Message *message, Fact call)
{
    int to = lane_of_receiver(message);
    Prose prose = {0};

    prose_add(&prose, "%s%s%s: ", object_name(message->from).text,
              fact_has(call, "to") ? " -> " : "", fact_find(call, "to").text);
    prose_add_call(&prose, call);
    diagram_row(&self->diagram, call_label(message).text, STROKE_SEND, message->from, to, "%s",
                prose.text);
    if (!fact_has(call, "foreign"))
        return;
    prose.length = 0;
    prose_add_foreign(&prose, call);
    diagram_row(&self->diagram, "", STROKE_REMARK, to, to, "%s", prose.text);
}

static void draw_call_answer(Lanes *self, const Message *message, Fact answer)
{
    Prose prose = {0};

    if (fact_has(answer, "jumped")) {
        prose_add(&prose, "is left by longjmp");
    } else if (fact_has(answer, "result")) {
        prose_add(&prose, "answers ");
        prose_add_value(&prose, fact_find(answer, "result"));
    } else {
        return;
    }
    diagram_row(&self->diagram, "", STROKE_ANSWER, lane_of_receiver(message), message->from,
                "%s %s", call_label(message).text, prose.text);
}

static void draw_super(Lanes *self, const Message *message, const Call *call)
{
    int lane = lane_of_receiver(message);

    diagram_row(&self->diagram, "", STROKE_NONE, lane, lane, "%s calls super: %s",
                object_name(lane).text, call->function->name);
}

static void draw_output(Lanes *self, Fact text)
{
    while (text.length > 0) {
        Prose prose = {0};
        prose_add_value(&prose, prose_take_line(&text, LONGEST_OUTPUT));
        diagram_row(&self->diagram, "", STROKE_NONE, MAIN, MAIN, "prints %s", prose.text);
    }
}

static void draw(Lanes *self, const Event *event)
{
    Diagram *diagram = &self->diagram;
    int object = event->object;

    if (event->kind == EVENT_START) {
        fprintf(self->options.out,
                "N=%d, %s variant. A square is (row,column); @ is to self; * is a move.\n\n",
                event->size, event->engine);
        diagram_repeat_heading(diagram);
    } else if (event->kind == EVENT_JOIN && object == SENTINEL) {
        diagram->first = SENTINEL;
    } else if (event->kind == EVENT_JOIN) {
        diagram->last = object;
        diagram_row(diagram, "", STROKE_JOIN, object, object, "Q%d (%s) joins in row %d", object,
                    event->class_name, event->square.row);
    } else if (event->kind == EVENT_SEND) {
        draw_send(self, &event->message);
    } else if (event->kind == EVENT_CALL) {
        draw_call(self, &event->message, event->facts);
    } else if (event->kind == EVENT_CALL_RETURN) {
        draw_call_answer(self, &event->message, event->facts);
    } else if (event->kind == EVENT_SUPER) {
        draw_super(self, &event->message, event->call);
    } else if (event->kind == EVENT_FACTS) {
        draw_output(self, fact_find(event->facts, "text"));
    } else if (event->kind == EVENT_RETURN && event->has_jumped) {
        diagram_row(diagram, "", STROKE_ANSWER, event->message.to, event->message.to,
                    "#%" PRIu64 " is left by longjmp", event->message.id);
    } else if (is_answer(event)) {
        draw_answers(self, event, 1);
    } else if (event->kind == EVENT_MOVE) {
        diagram_row(diagram, "", STROKE_MOVE, object, object, "Q%d moves to row %d", object,
                    event->square.row);
    } else if (event->kind == EVENT_SOLUTION) {
        view_write_solution(event, self->options.out);
        fputc('\n', self->options.out);
        diagram_repeat_heading(diagram);
    } else if (event->kind == EVENT_END) {
        view_write_outcome(&event->totals, event->totals.messages - event->totals.prints, "message",
                           self->options.out);
    }
}

static bool holds_a_run(const Lanes *self)
{
    return self->held[0].kind == EVENT_SEND && self->held[0].message.selector == CAN_ATTACK;
}

static void release(Lanes *self)
{
    if (self->held[0].kind == EVENT_RETURN) {
        draw_answers(self, self->held, self->held_count);
    } else if (self->held_count > 1 && !holds_a_run(self)) {
        draw_advance(self, &self->held[0].message, self->held[1].square.row);
    } else if (self->held_count > 1 &&
               self->held[self->held_count - 1].message.id == self->held[0].message.id) {
        draw_run(self);
    } else {
        for (int i = 0; i < self->held_count; i++)
            draw(self, &self->held[i]);
    }
    self->held_count = 0;
}

/* A run folds only if one question goes straight down the chain and one answer comes back. */
static bool continues_run(const Event *previous, const Event *event, int held_count)
{
    const Message *before = &previous->message, *message = &event->message;

    if (event->kind == EVENT_SEND)
        return previous->kind == EVENT_SEND && held_count < LONGEST_RUN &&
               message->selector == CAN_ATTACK && message->id == before->id + 1 &&
               message->to == before->to - 1 && message->square.row == before->square.row &&
               message->square.column == before->square.column;
    return is_answer(event) && (previous->kind == EVENT_SEND || previous->result == event->result);
}

static bool continues_held(const Lanes *self, const Event *event)
{
    const Event *previous = &self->held[self->held_count - 1];

    if (holds_a_run(self))
        return continues_run(previous, event, self->held_count);
    if (self->held[0].kind == EVENT_SEND)
        return self->held_count == 1 && event->kind == EVENT_MOVE &&
               event->object == previous->message.to;
    return is_answer(event) && self->held_count < ANSWERS_PER_ROW &&
           event->result == previous->result && previous->message.from == previous->message.to &&
           event->message.to == previous->message.to;
}

static bool may_fold(const Event *event)
{
    const Message *message = &event->message;

    if (event->kind == EVENT_SEND)
        return message->selector == CAN_ATTACK ||
               (message->selector == ADVANCE && message->from == message->to);
    return is_answer(event);
}

static bool see(View *view, const Event *event)
{
    Lanes *self = (Lanes *)view;

    if (event->kind == EVENT_PAUSE)
        return true;
    if (self->held_count > 0 && !continues_held(self, event))
        release(self);
    if (self->held_count == 0 && (self->options.unfold || !may_fold(event))) {
        draw(self, event);
    } else {
        self->held[self->held_count++] = *event;
        if (event->kind == EVENT_RETURN && holds_a_run(self) &&
            event->message.id == self->held[0].message.id)
            release(self);
    }
    return report_writable(self->options.out);
}

static View *lanes_view(const ViewOptions *options)
{
    Lanes *self = report_if_null(malloc(sizeof *self));

    *self =
        (Lanes){{see, .wants_calls = true, .wants_supers = options->unfold}, .options = *options};
    diagram_init(&self->diagram, options->size, false, options->out);
    return &self->view;
}

const TraceFormat lanes_format = {
    .name = "lanes",
    .for_messages = lanes_view,
    .for_steps = dry_run_view,
    .for_program = outline_view,
};
