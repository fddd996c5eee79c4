#include "app/cli/command.h"
#include "app/cli/input.h"
#include "app/cli/results_json.h"
#include "core/answer.h"
#include "core/exercise/exercise.h"
#include "core/support/messages.h"

namespace gridwright {
namespace {

int runCheck(const QCommandLineParser& parser)
{
    const QString answerFile = parser.positionalArguments().at(1);
    if (parser.positionalArguments().count("-") > 1)
        return refuse(Cli::tr("only one of the two files can be standard input"));
    const auto input = readInput(parser);
    if (!input)
        return input.error();
    if (input->entries.size() > 1)
        return refuse(
            input->name,
            {toMessage(Cli::tr("an answer is for one board, and the file has %1; pick one with --board")
                           .arg(input->entries.size()))});
    const Board& board = input->entries.front().board;
    if (const Status answerable = hasSquares(board) ? checkAnswerable(board) : checkSquares(board);
        !answerable)
        return refuse(input->name, {answerable.error().message, {input->lines.front(), 1}});

    const Result<DecodedText> text = readInputText(answerFile);
    if (!text)
        return refuse(answerFile, text.error());
    Source source(text->utf8);
    const Exercise& exercise = defaultExercise(kindOf(board));
    const Result<Claim> claim = exercise.readClaim(source);
    if (!claim)
        return refuse(answerFile, claim.error());
    for (const Diagnostic& warning : source.warnings())
        warn(answerFile, warning);

    const Judgement judgement = exercise.judge(
        board, *claim, parser.isSet("allow-repeats") ? Repeats::AreAllowed : Repeats::AreWrong);
    Output out(writeResult);
    if (parser.isSet("json")) {
        writeJudgementJson(judgement, kindOf(board), out);
    } else {
        out << (judgement.isCorrect ? Cli::tr("Correct.") : Cli::tr("Wrong.")).toStdString();
        for (const Message& sentence : exercise.explain(board, *claim, judgement))
            out << '\n' << toQString(sentence).toStdString();
    }
    (out << '\n').flush();
    return std::max(finishResults(), judgement.isCorrect ? 0 : 1);
}

} // namespace

Command checkCommand()
{
    return {
        .name = "check",
        .summary = Cli::tr("Judge somebody's answer for one board, and say what is wrong."),
        .example = "gridwright check maze.txt answer.txt",
        .operands = {fileOperand(), {"ANSWER_FILE", Cli::tr("The answer; - is standard input.")}},
        .options = withInputOptions({
            {"json", Cli::tr("Print one JSON object.")},
            {"allow-repeats", Cli::tr("Accept an edge that is listed more than once.")},
        }),
        .run = runCheck,
    };
}

} // namespace gridwright
