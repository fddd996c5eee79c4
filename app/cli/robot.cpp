#include "app/cli/command.h"
#include "app/cli/input.h"
#include "app/cli/options.h"
#include "app/cli/output.h"
#include "app/cli/robot_json.h"
#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/files/json.h"
#include "core/programs/robot_programs.h"
#include "ui/paint/pictures.h"
#include "ui/paint/robot_view.h"

#include <QCommandLineParser>

#include <iostream>

namespace gridwright {
namespace {

std::expected<Program, int> programOperand(const QCommandLineParser& parser)
{
    const auto language = choiceOption(parser, "protocol", namesOf(allRobotLanguages, languageName));
    if (!language)
        return std::unexpected(language.error());
    const QString path = parser.positionalArguments().at(1);
    Result<Program> program = loadRobotProgram(path);
    if (!program)
        return std::unexpected(refuse(path, program.error()));
    if (parser.isSet("protocol"))
        program->protocol = allRobotLanguages[*language];
    return *program;
}

std::optional<std::string> lineOfInput()
{
    std::string line;
    return std::getline(std::cin, line) ? std::optional(line) : std::nullopt;
}

int writeRun(const QCommandLineParser& parser, const RobotRun& run, Entry field)
{
    const QString path = parser.value("output");

    if (const std::optional<PictureType> type = pictureTypeOf(extensionOf(path))) {
        const auto view =
            std::make_shared<const RobotView>(viewOfRun(run, static_cast<double>(run.trace->steps())));
        const Entry shown{fieldUnder(std::get<Maze>(field.board), run.state), field.caption};
        const Result<std::string> bytes =
            renderFile({&shown, 1}, *type, {.overlays = {.answer = false}, .robot = view});
        const Status written = bytes ? writeFile(path, *bytes) : failure(bytes);
        return written ? 0 : refuse(path, written.error());
    }
    field.board = fieldAfter(std::get<Maze>(field.board), run.state, run.model);
    const auto target = targetOf(parser, {&field, 1});
    if (!target)
        return target.error();
    const Result<Encoded> encoded = encodeBoards({&field, 1}, *target);
    return encoded ? writeOutput(*encoded, *target, path) : refuse(path, encoded.error());
}

int reportRun(const QCommandLineParser& parser, const RobotRun& run, const Maze& field)
{
    const QString name = parser.positionalArguments().at(1);
    for (const Diagnostic& warning : run.warnings)
        warn(name, warning);
    writeResult(parser.isSet("json") ? jsonText(jsonOf(run, field)).toStdString() + '\n' : run.output);
    if (!run.hasSucceeded() && !parser.isSet("json"))
        refuse(name, {run.message, {run.line, run.line > 0 ? 1 : 0}});
    return std::max(finishResults(), run.hasSucceeded() ? 0 : 1);
}

int runRobotCommand(const QCommandLineParser& parser)
{
    const auto steps = numberOption(parser, "max-steps", RunOptions::usualSteps, 1, INT_MAX);
    if (!steps)
        return steps.error();
    const auto input = readInput(parser);
    if (!input)
        return input.error();
    const auto* field = std::get_if<Maze>(&input->entries.front().board);
    if (!field || input->entries.size() > 1)
        return refuse(input->name, {toMessage(Cli::tr("expected one maze; pick it with --board"))});
    if (const Status squares = checkSquares(*field); !squares)
        return refuse(input->name, squares.error());
    const auto program = programOperand(parser);
    if (!program)
        return program.error();
    const auto sandbox = sandboxOption(parser, needsProcess(*program));
    if (!sandbox)
        return sandbox.error();
    const QString out = parser.value("output");
    if (isSameFile(out, input->name) || isSameFile(out, program->path))
        return refuse(out,
                      {toMessage(Cli::tr("the result would replace one of the inputs; name another file"))});

    const RobotRun run = runRobot(*program, *field,
                                  {.mostSteps = static_cast<std::int64_t>(*steps),
                                   .stopsAtGoal = parser.isSet("until-goal"),
                                   .keepsTrace = pictureTypeOf(extensionOf(out)).has_value(),
                                   .function = parser.value("function").toStdString(),
                                   .readLine = lineOfInput},
                                  *sandbox);
    const int written = out.isEmpty() ? 0 : writeRun(parser, run, input->entries.front());
    return std::max(written, reportRun(parser, run, *field));
}

} // namespace

Command robotCommand()
{
    return {
        .name = "robot",
        .summary = Cli::tr("Run a KuMir or Python program, or a micromouse solver, on a maze."),
        .example = "gridwright robot field.fil answer.kum --json",
        .operands = {{"FIELD", Cli::tr("The maze to run in.")},
                     {"PROGRAM", Cli::tr("A file, or the folder of a micromouse solver.")}},
        .draws = true,
        .options = withInputOptions({
            {"json", Cli::tr("Print how the run ended, as one JSON object.")},
            {{"o", "output"}, Cli::tr("Write the field as the run left it, or a picture of the run."), "OUT"},
            {"to", Cli::tr("The format of OUT, where its extension does not say."), "FORMAT"},
            {"protocol", Cli::tr("kumir, python or mms; it is detected by default."), "NAME"},
            {"max-steps", Cli::tr("End the run after this many steps; 10 million by default."), "N"},
            {"until-goal", Cli::tr("End the run at the first goal.")},
            {"function", Cli::tr("The algorithm or the function to run."), "NAME"},
            {"no-sandbox",
             Cli::tr("Run without a sandbox: the programs can then read and change your files.")},
        }),
        .run = runRobotCommand};
}

} // namespace gridwright
