"""`w2v-instructor assign` and `w2v-instructor grade`. See docs/assignments.md."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from w2v_helpers.errors import InputError
from w2v_helpers.language import LANGUAGES, get_language, say, set_language

from .grading.assignment import Assignment, load
from .grading.classroom import PROGRESS, Classroom
from .grading.gradebook import write_gradebooks
from .grading.handout import write_handouts
from .grading.inbox import collect
from .grading.judging import try_solutions
from .grading.pages import write_pages
from .grading.results import STATUSES, Result
from .grading.roster import Student, read_roster
from .grading.sandbox import Sandbox
from .grading.secret import default_secret, make_secret, read_secret
from .grading.self_test import verify
from .grading.sheet import merge_sheet
from .grading.sheet_file import SHEET
from .grading.spreadsheets import keeping_edits


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    set_language(options.language)
    try:
        assignment = load(options.assignment)
        roster = read_roster(options.roster, options.encoding) if options.roster else []
        options.command(assignment, roster, options)
    except (InputError, OSError) as error:
        print(f"w2v-instructor: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        resume = say(
            "Stopped. The same command resumes.", "中断しました。同じコマンドで再開できます。"
        )
        print(resume, file=sys.stderr)
        return 130
    return 0


def assign(assignment: Assignment, roster: list[Student], options: argparse.Namespace) -> None:
    secret, folder = options.secret, options.output
    for private in (secret, assignment.path):
        if private.resolve().is_relative_to(folder.resolve()):
            raise InputError(
                f"Students must not get {private}, which lies in {folder}. Choose another folder.",
                f"非公開の {private} が {folder} の中にあります。別のフォルダにしてください。",
            )
    try_solutions(assignment)
    if make_secret(secret):
        print(
            say(
                f"Made your secret, {secret}. Back it up: grading needs it.",
                f"シークレット {secret} を作りました。採点に必要なので、バックアップしてください。",
            )
        )
    count = len(write_handouts(assignment, roster, read_secret(secret), folder, options.language))
    print(
        say(
            f"Hand-outs in {folder}: {count}", f"{folder} に配布用ファイルを {count} 個作りました。"
        )
    )


def grade(assignment: Assignment, roster: list[Student], options: argparse.Namespace) -> None:
    secret, folder = read_secret(options.secret), options.output
    ours = [path for path in (options.secret, assignment.path, options.roster) if path]
    if options.submissions.resolve() == folder.resolve():
        raise InputError(
            "Write the marks to a folder of their own, not among the submissions.",
            "成績は、提出物とは別のフォルダに書き出してください。",
        )
    inside = [folder] if folder.resolve().is_relative_to(options.submissions.resolve()) else []
    files = collect(options.submissions, skip=ours + inside)
    if not files:
        raise InputError(f"{options.submissions} is empty.", f"{options.submissions} は空です。")
    sandbox = Sandbox([*ours, options.submissions, folder], enabled=not options.no_sandbox)
    folder.mkdir(parents=True, exist_ok=True)
    if sandbox.enabled:
        verify(sandbox, folder)

    results, unused = Classroom(assignment, roster, secret, sandbox, folder).grade(files)
    outdated = merge_sheet(assignment, results, folder / SHEET)
    gradebooks = [folder / "gradebook.csv", folder / "gradebook.xlsx"]
    with keeping_edits(gradebooks, folder / PROGRESS) as kept:
        write_gradebooks(assignment, results, folder, enrolled=results[: len(roster) or None])
    write_pages(assignment, results, unused, folder)
    _report(results, outdated, kept, folder)


def _report(results: list[Result], outdated: list[str], kept: list[Path], folder: Path) -> None:
    if outdated:
        heading = say(
            f"These marks in {SHEET} do not count, as the work has changed or is not in this run:",
            f"{SHEET} の次の点数は、解答が変わったか今回の提出物にないため、使っていません:",
        )
        print(heading, *outdated, sep="\n  ")
    for path in kept:
        print(
            say(
                f"In case you edited it, the last gradebook is kept as {path}. Mark in {SHEET}.",
                f"前回の成績表は、念のため {path} に残しました。点数は {SHEET} で変更します。",
            )
        )
    counts = Counter(result.status for result in results)
    print(", ".join(f"{name}: {counts[status]}" for status, name in STATUSES.items()))
    print(say("Start with {}", "まず {} をご覧ください。").format(folder / "summary.html"))
    if counts["written to mark"] or counts["needs review"]:
        advice = say(
            "Fill in {} and run this again. moodle.csv and canvas.csv hold only final marks.",
            "{} に点数を記入し、もう一度実行してください。moodle.csv と canvas.csv には、"
            "確定した成績だけが入ります。",
        )
        print(advice.format(folder / SHEET))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "w2v-instructor", description="Hand out and grade assignments."
    )
    commands = parser.add_subparsers(required=True, metavar="{assign,grade}")
    handing = commands.add_parser("assign", help="write the hand-outs")
    grading = commands.add_parser("grade", help="write marks, feedback and a summary")
    for command, job in ((handing, assign), (grading, grade)):
        command.set_defaults(command=job)
        add = command.add_argument
        add("assignment", help="1 to 4, or the path of your own")
        add("-o", "--output", type=Path, required=True, metavar="FOLDER", help="where to write")
        add("--roster", type=Path, help="a CSV or Excel file with the columns id and name")
        add("--encoding", help="the roster's, such as cp932, if it is not Unicode")
        add("--language", choices=LANGUAGES, default=get_language(), help="default: %(default)s")
        secret = "the file from which each student's numbers are drawn; default: %(default)s"
        add("--secret", type=Path, default=default_secret(), help=secret)
    grading.add_argument("submissions", type=Path, help="a folder, or a learning platform's zip")
    grading.add_argument(
        "--no-sandbox", action="store_true", help="let submissions reach all that you can"
    )
    return parser
