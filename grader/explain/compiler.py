"""Reads what gcc or clang said of a file, and puts a plain sentence above it."""
import os
import re
from pathlib import Path
from typing import NamedTuple, Optional

from behaviour import SELECTORS
from invisible import INVISIBLE, marks_under, name_of
from mistake import Mistake

SLOTS = "|".join(SELECTORS)
ONCE = "Include a header, and never a C file. A header only declares its functions."
# To a confined compiler, a file that it may not read is as good as absent.
ABSENT = re.compile(r"error: (?:cannot open file '(.*)'|'(.*)' file not found"
                    r"|(.*): (?:No such file|Permission denied))")
STRAY = "stray|(?i:unicode)|non-ASCII|UTF-8|unexpected character"
TEXT_OR_COMMENT = r'"(\\.|[^"\\])*"|/\*.*?(\*/|$)|//.*'
UNDECLARED = re.compile(r"(?:function|identifier|unknown type name|refer to type) '(\w+)'"
                        r"|'(\w+)' undeclared")


class Diagnostic(NamedTuple):
    file: str
    line: int
    is_error: bool
    text: str
    code: str  # the student's line that it is about
    said: list[str]

    @property
    def place(self) -> tuple[str, int]:
        return self.file, self.line

    @property
    def shown(self) -> list[str]:
        return [*self.said[:1 if self.is_error else 3], f"    {self.code}"[:160].expandtabs(4)]


class Rule(NamedTuple):
    said: str  # a pattern for the compiler's words
    code: str  # and one for the student's line
    headline: str
    advice: str = ""


ERRORS = [
    Rule("too few arguments|not (a compile-time )?constant|undeclared|expected expression",
         rf"\.({SLOTS})\s*=\s*\w+\s*\(",
         "A slot takes the function's name, with no parentheses.",
         "With parentheses the function is called. The name alone is its address."),
    Rule(r"incompatible.*\(\*\)\(|\(\*\)\(.*incompatible", "",
         "The method's type differs from the slot's.",
         "Copy the result and the parameters from the slot's declaration, with each const. In "
         "every class, self is a pointer to the base struct, and the method casts it."),
    Rule(r"conflicting types|typedef redefinition", r"^}\s*\w+\s*;",
         "This typedef makes a second type with the same name.",
         "If there is a `typedef struct Name Name;` already, define the struct with that tag and "
         "no typedef: `struct Name { ... };`."),
    Rule(r"conflicting types|redefinition|redeclar", "",
         "This line clashes with an earlier declaration of the same name.",
         "A function and its prototype need the same result and parameters, with each const. "
         "A name can be defined only once, so give a copy a name of its own."),
    Rule(r"static declaration of .* follows non-static", "",
         "A function that is declared in a header, for other files, cannot be static."),
    Rule(rf"no member named '({SLOTS})'", "",
         "Methods are in the vtable, not in the object.",
         "Send a message as x->vtable->method(x, ...)."),
    Rule(r"incomplete (definition of )?type|storage size of .* isn't known|undefined type", "",
         "That struct's fields are hidden from this file, or are defined further down.",
         "Outside its own file, hold only a pointer to it, and call its functions to reach a "
         "field. In its own file, the name after `struct` must be the same as in the typedef."),
    Rule(r"QueenVTable'.*no member named|no member named '\w+' in '(const )?struct QueenVTable'",
         "",
         "A QueenVTable has no such slot: check its spelling, or cast to your longer table.",
         "Write ((const YourVTable *)x->vtable)->slot."),
    Rule(r"no member named|does not refer to any field", "",
         "That struct has no such field.",
         "Check its spelling. For a field that a subclass adds, cast self to the subclass: "
         "((YourStruct *)self)->field. For a field of the base, write yours->base.field. A method "
         "is in the vtable: x->vtable->method."),
    Rule(r"too (few|many) arguments", "",
         "This call has the wrong number of arguments.",
         "Compare it with the function's declaration. A method takes its receiver first, so the "
         "object appears twice in a message: x->vtable->method(x, ...)."),
    Rule(r"(?=.*incompatible pointer).*VTable \*'.*VTable \*'", "",
         "A longer vtable and its base are different types.",
         "Point an object at &table.base, and cast to get from there back to the whole table."),
    Rule(r"incompatible pointer type", "",
         "A pointer of one type is used where another is needed.",
         "From your struct to its base, write &yours->base. The other way, cast self to the "
         "subclass: (YourStruct *)self. Check too that no & or * is missing, or is one too many."),
    Rule(r"int-conversion", "",
         "A pointer is used where a number is needed, or a number where a pointer is.",
         "Check the order of the arguments, and each & and *. Also, '+' is a char, which is a "
         'number, but "+" is a string, which is a pointer.'),
    Rule(r"incompatible (result )?type|invalid initializer|non-scalar type|type is required", "",
         "This line mixes up two types, such as a struct and a pointer to one.",
         "& gives a struct's address, and * gives the struct that a pointer points to. A vtable "
         "field holds the table's address, so put & before the table's name. A call needs its "
         "parentheses."),
    Rule(r"invalid operands", "",
         "An operator on this line does not work on values of these types.",
         "C has no operator for a power: ^ works on bits, so write x * x. % needs whole numbers. "
         "Two structs cannot be compared with ==."),
    Rule(r"read-only|const-qualified|not assignable|lvalue required|to expression with array", "",
         "This line assigns to something that cannot be changed.",
         "If you meant to compare, write ==. A method that takes a const self cannot change the "
         "object. A const vtable is filled in where it is defined. Copy a string with strcpy."),
    Rule(r"control reaches end|does not return a value|should return a value|with no value", "",
         "The function at this line can end without returning a value.",
         "Put return before the value, or the call, that is the answer."),
    Rule(r"did you mean to use '(->|\.)'|invalid type argument of '->'|is not a pointer|"
         r"not a structure or union", "",
         "A pointer needs ->, and a struct needs a dot.",
         "Check the type of what is on the left. In an initializer, look for a missing comma."),
    Rule(r"expected .*'[;)}]'|old-style parameter|at end of input|two or more data types|"
         r"cannot combine with|function definition is not allowed|expected expression|"
         r"missing terminating", "",
         "Something is missing on this line, or just above it: often a semicolon or a bracket."),
]

# Each of these changes what a function does, so in the method that failed it is the place to look.
ASSIGNS = Rule(r"assignment (used )?as (a )?(truth value|condition)", "",
               "Line {line} assigns with = where it should compare with ==.")
WARNINGS = [
    ASSIGNS,
    Rule(r"comparison (with|against a) string literal", "",
         "Line {line} compares strings with == or !=.",
         "That compares their addresses. Write strcmp(a, b) == 0 to compare the text."),
    Rule(r"address of .* will always|always evaluate (as|to) 'true'", "",
         "Line {line} names a function but does not call it."),
    Rule(r"empty.body|misleading.indentation", "",
         "At line {line}, the if or the loop does not control the lines that it seems to.",
         "Look for a semicolon too many, or for missing braces."),
    Rule(r"fall.?through", "",
         "Near line {line}, a case of the switch has no break, so it runs on into the next case."),
    Rule(r"-Wshadow", r"^(?!for\b)[^(]*=",
         "Line {line} declares a new variable, which hides an outer one of the same name.",
         "So the outer one does not get this value. To assign to it, leave out the type."),
    Rule(r"(with|has) no effect|(result|value computed is) (not |un)used|ignoring return",
         r"^(?!.*(scanf|fgets|fread))",
         "Line {line} works out a value and does nothing with it.",
         "Store it or return it. To assign, write one =. A number has a dot, as in 0.5."),
    Rule(r"address of (local|stack)", "",
         "Line {line} returns the address of a local variable, which is gone once the function "
         "returns."),
    Rule(r"conversion.*'(double|float)' to '(?!float)|type 'int'.* type 'double'|"
         r"type 'double'.* type 'int'", "",
         "Line {line} mixes up an int and a double.",
         "An int cannot hold a fraction, so check how each field, variable and parameter on that "
         "line is declared. In printf, %d is for an int, and %f is for a double."),
    Rule(r"-Wsizeof-|-Wsequence-point|-Wunsequenced|mathematical meaning|-Wbool-compare|"
         r"-Wtautological|-Wint-in-bool|-Wself-assign|-Wlogical-not|type '[^']*\(\*\)\(|"
         r"format.*'(const )?char \*'|initializer-string|expects a matching|"
         r"-Wformat-(extra|insufficient)-args", "",
         "Line {line} may not do what it seems to. Read the compiler's warning about it."),
]

# The watcher finds these, under these names, where a compiler may say nothing.
SLIPS = {
    "assigns-in-test": ASSIGNS,
    "loses-fraction": Rule("", "", "Line {line} has an integer division, which drops the fraction.",
                           "In C, 1 / 2 is 0. Make one side a double, as in 1.0 / 2."),
}


def read_diagnostics(output: str, file: Path) -> list[Diagnostic]:
    """Only those about this file, gathered by line."""
    code = file.read_bytes().decode(errors="replace").split("\n")
    found: dict[tuple[int, bool], Diagnostic] = {}
    pattern = r"(?m)^(.*?):(\d+):(?:\d+:)? (?:fatal )?(error|warning): (.*)"
    for name, line, kind, text in re.findall(pattern, output):
        if Path(name).name == file.name.split("\n")[-1] and 0 < int(line) <= len(code):
            text = re.sub(r" \{aka [^}]*\}| \(aka '[^']*'\)", "", text)
            key = int(line), kind == "error"
            first = found.get(key,
                              Diagnostic(file.name, *key, "", code[key[0] - 1].strip(" \t\r"), []))
            found[key] = first._replace(
                text=f"{first.text}\n{text}".strip(),
                said=[*first.said, f"{file.name}:{line}: {kind}: {text}"[:240]])
    return list(found.values())


def matching(rules: list[Rule], diagnostic: Diagnostic) -> Optional[Rule]:
    return next(
        (rule for rule in rules
         if re.search(rule.said, diagnostic.text) and re.search(rule.code, diagnostic.code)), None)


def first_lines(output: str) -> list[str]:
    lines = output.splitlines()
    wanted = [line for line in lines if re.search(r"(?i)error|undefined|multiple|duplicate", line)]
    return [line[-200:] for line in (wanted or lines)[:4]]


def stray_character(error: Diagnostic) -> Optional[Mistake]:
    """A web page or a word processor leaves these. In a string or a comment they do no harm."""
    code = re.sub(TEXT_OR_COMMENT, lambda found: " " * len(found[0]), error.code)
    at = next((at for at, each in enumerate(code) if ord(each) > 127), None)
    if at is None or not re.search(STRAY, error.text):
        return None
    letter, before = code[at], error.code[:at].strip()
    marks = [] if letter in INVISIBLE else marks_under(error.shown[-1], frozenset(letter))
    return Mistake(
        f"The file does not compile. Line {error.line} has a character that C does not know: "
        f"{name_of(letter)}.", code="compile", compiler=error.shown + marks,
        advice=f"It comes {f'after `{before[-30:]}`' if before else 'at the start'}, and may be "
        "invisible. Delete it, and type it again.")


def definition_of(name: str, files: list[Path]) -> Optional[tuple[str, int]]:
    """Where a function, a type or a global variable is defined: on a line that is not indented."""
    pattern = rf"(\w[^(={{]*|}})[\s*]*\b{name}\s*(\([^;]*({{|$)|;|=|{{)"
    for file in files:
        for number, line in enumerate(file.read_bytes().decode(errors="replace").split("\n"), 1):
            if re.match(pattern, line):
                return file.name, number
    return None


def undeclared(error: Diagnostic, output: str, files: list[Path]) -> Optional[Rule]:
    """The advice depends on where the name really is."""
    found = UNDECLARED.search(error.text)
    is_unknown = re.search("undeclared|implicit(ly)? declar|unknown type|must use", error.text)
    if not found or not is_unknown:
        return None
    name = found[1] or found[2]
    if name in ("super", "this"):
        return Rule("", "", f"C has no `{name}`.", "The object is the parameter self. To call "
                    "super, call the parent's function by name, as in Queen_print(self, out).")
    header = re.search(rf"(?m)note: (?=.*{name}).*<([\w/]+\.h)>", output)
    if header:
        return Rule("", "", f"{name} needs #include <{header[1]}>.")
    file, line = definition_of(name, files) or ("", 0)
    texts = "".join(each.read_bytes().decode(errors="replace") for each in files)
    if set(re.findall(rf"(typedef\s+)?\bstruct\s+{name}\b", texts)) == {""}:
        return Rule("", "", f"{name} is the tag of a struct, and has no typedef.",
                    f"Write `struct {name}`, or put `typedef struct {name} {name};` above.")
    if file == error.file and line > error.line:
        return Rule("", "", f"{name} is used at line {error.line}, but is not defined until line "
                    f"{line}.", "C reads from top to bottom. Move it up, or declare it above "
                    "its first use: with a prototype for a function, or `typedef struct Name "
                    "Name;` for a struct.")
    if file.endswith(".h") and file != error.file:
        return Rule("", "", f"{name} is declared in {file}, but {error.file} does not see that.",
                    f"Check that {error.file} includes {file}, and that the header's guard begins "
                    "with #ifndef and has a name that no other header uses.")
    if file and file != error.file:
        return Rule("", "", f"{name} is defined in {file}, but no header that {error.file} "
                    "includes declares it.",
                    f"Declare it in {Path(file).stem}.h, and #include that header. A function "
                    "needs a prototype there, and must not be static.")
    return Rule("", "", f"The name {name} is not known here.",
                "Check its spelling. It must be declared above this line, in this block or outside "
                "it, or in a header that this file includes.")


def headers_beside(file: Path) -> list[Path]:
    return [each for each in sorted(file.parent.glob("*.h"))
            if each.is_file() and os.access(each, os.R_OK)]


def headers_named_in(output: str, file: Path) -> list[Path]:
    return [each for each in headers_beside(file) if f"{each.name}:" in output]


def is_utf16(file: Path) -> bool:
    start = file.read_bytes()[:2] if file.is_file() else b""
    return start in (b"\xff\xfe", b"\xfe\xff") or 0 in start


def compile_mistake(output: str, file: Path, files: list[Path], has_finished: bool) -> Mistake:
    """`file` is the one among `files` that was being compiled."""
    if not has_finished:
        return Mistake("The file does not compile in the time allowed.", code="compile")
    for each in filter(is_utf16, [file, *headers_named_in(output, file)]):
        name = "It" if each == file else each.name
        return Mistake(f"The file does not compile. {name} is saved as UTF-16: save it as UTF-8.",
                       code="compile")
    errors = [each for source in [*headers_named_in(output, file), file]
              for each in read_diagnostics(output, source) if each.is_error]
    error = next(iter(errors), None)
    if absent := ABSENT.search(output):
        name = next(filter(None, absent.groups()))
        return Mistake(f"The file does not compile: there is no {name} to include.", code="compile",
                       compiler=error.shown if error else first_lines(output), missing=name)
    if error and (stray := stray_character(error)):
        return stray
    rule = error and (matching(ERRORS, error)
                      or undeclared(error, output, [*headers_beside(file), file, *files]))
    return Mistake(f"The file does not compile. {rule.headline if rule else ''}".strip(),
                   advice=rule.advice if rule else "", code="compile",
                   compiler=error.shown if error else first_lines(output))


def two_mains(first: Path, files: list[Path]) -> Mistake:
    """`files` are those that are known to have a main. If there is one, the other is ours."""
    names = ["your file" if file == first else f"`{file.name}`"
             for file in files if file.name != "demands.c"]
    one, other = [*(names or ["your file"]), "the grader"][:2]
    return Mistake(f"The files do not link: {one} has a `main`, and so has {other}.", code="link",
                   advice="A program has only one. Take out the `main` that you wrote to try your "
                   "code.")


def link_mistake(output: str, advice: str, first: Path, with_a_main: list[Path]) -> Mistake:
    missing = re.search(r"(?:undefined reference to .|undefined symbol: |\"_(?=\w+\", ref))(\w+)",
                        output)
    twice = re.search(r"(?:multiple definition of .|duplicate symbol:? '?_?)(\w+)", output)
    if twice and twice[1] == "main":
        return two_mains(first, with_a_main)
    if twice:
        return Mistake("The files do not link: something is defined in two of them.", code="link",
                       advice=ONCE)
    if missing:
        return Mistake(f"The file does not link: {missing[1]} is not defined.", advice=advice,
                       code="link", missing=missing[1])
    return Mistake("The file does not link.", advice=advice, compiler=first_lines(output),
                   code="link")
