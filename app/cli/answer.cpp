#include "core/answer.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/results_json.h"

namespace gridwright {
namespace {

int runAnswer(const QCommandLineParser& parser)
{
    const auto input = readInput(parser);
    if (!input)
        return input.error();

    // All boards are checked first, so that nothing goes to stdout if the file is refused.
    for (std::size_t i = 0; i < input->entries.size(); ++i) {
        if (const Status answerable = checkAnswerable(input->entries[i].board); !answerable)
            return refuse(input->name, {answerable.error().message, {input->lines[i], 1}});
    }

    const AnswerStyle style = parser.isSet("names") ? AnswerStyle::Names : AnswerStyle::Python;
    const bool isJson = parser.isSet("json");
    Output out(writeResult);
    for (const Entry& entry : input->entries) {
        if (isJson)
            writeAnswerJson(entry.board, out);
        else
            writeAnswer(entry.board, style, out);
        out << '\n';
    }
    out.flush();
    return finishResults();
}

} // namespace

Command answerCommand()
{
    return {
        .name = "answer",
        .summary = Cli::tr("Print each board's answer on one line."),
        .example = "gridwright answer maze.txt --names",
        .options = withInputOptions({
            {"json", Cli::tr("Print one JSON object a board.")},
            {"names", Cli::tr("Name a maze's cells, as in a0 - b0.")},
        }),
        .run = runAnswer,
    };
}

} // namespace gridwright
