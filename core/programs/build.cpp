#include "core/programs/build.h"

#include "core/programs/supervision.h"
#include "core/support/messages.h"

#include <QRegularExpression>

namespace gridwright {
Build::Build(const Program& program, std::optional<Call> call, Sandbox sandbox, const Progress& progress)
    : m_program(program), m_sandbox(sandbox), m_main(program.main), m_command(make(std::move(call), progress))
{
}

std::expected<QStringList, RunResult> Build::make(std::optional<Call> call, const Progress& progress)
{
    if (const Status allowed = m_sandbox.check(); !allowed)
        return std::unexpected(computersFault(allowed.error().message));
    const Result<QStringList> tools = toolsFor(m_program, m_sandbox.confines());
    if (!tools)
        return std::unexpected(computersFault(tools.error().message));

    const QString inner = ConfinedProcess::innerPath(folder(), m_sandbox.confines());
    Result<BuildPlan> plan =
        BuildPlan{.files = m_program.files, .main = m_main, .run = {inner + '/' + m_main}};
    if (const ProgramLanguage* language = languageOfFile(m_program.main))
        plan = language->plan({m_program, std::move(call), inner, *tools, m_sandbox.confines()});
    if (!plan)
        return std::unexpected(explained(unusableResult(plan.error().message)));

    m_main = plan->main;
    m_addedCode = plan->addedCode;
    m_serve =
        plan->serve.isEmpty() ? ConfinedProcess::repeating(plan->run, m_sandbox.confines()) : plan->serve;
    if (const Status written = write(plan->files); !written)
        return std::unexpected(computersFault(written.error().message));
    if (plan->compile.isEmpty())
        return plan->run;
    const std::optional<RunResult> failed = compile(plan->compile, plan->sharedFolder, progress);
    const bool mayCompileAsItIs =
        failed && !plan->compileAsItIs.isEmpty() && failed->text().contains("error:");
    if (failed && (!mayCompileAsItIs || compile(plan->compileAsItIs, {}, progress)))
        return std::unexpected(explained(*failed));
    return plan->run;
}

Status Build::write(const ProgramFiles& files) const
{
    if (!m_folder.isValid())
        return failure(toMessage(m_folder.errorString()));
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        QFile file(m_folder.filePath(name));
        if (!QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::WriteOnly)
            || file.write(bytes) != bytes.size() || !file.flush())
            return failure(Message::tr("cannot write the file: %1").arg(toMessage(file.errorString())));
        if (isStartable(bytes))
            file.setPermissions(file.permissions() | QFile::ExeOwner);
    }
    return {};
}

std::optional<RunResult> Build::compile(const QStringList& command, const QString& sharedFolder,
                                        const Progress& progress) const
{
    constexpr std::chrono::seconds mostTime{30};
    constexpr qsizetype mostShown = 3000;
    ConfinedProcess compiler(folder(), m_sandbox.confines(), ConfinedProcess::Start::InFolder);
    compiler.share(sharedFolder);
    compiler.launch(command, QByteArray());
    const Supervised seen = supervise(compiler, {mostTime}, progress);
    if (seen.stop)
        return RunResult{RunResult::End::Unusable,
                         Message::tr("The compiler passed the limit of 30 seconds or 1 GiB."),
                         Message::tr("does not compile")};
    static const QRegularExpression noise(
        R"((?m)^(In file included from|Fatal: Compilation aborted|Error: \S+ returned an error|compilation terminated).*\n)");
    const QString said = QString::fromUtf8(seen.output + seen.errors).remove(noise).left(mostShown).trimmed();
    std::optional<RunResult> badEnd = badEndOf(compiler, said);
    if (!badEnd || badEnd->end == RunResult::End::NotRun)
        return badEnd;
    return RunResult{
        RunResult::End::Unusable,
        Message::tr("It does not compile:\n%1").arg(said.isEmpty() ? badEnd->cause : toMessage(said)),
        Message::tr("does not compile")};
}

RunResult Build::explained(RunResult failure) const
{
    QString text = failure.text();
    const QString name = QRegularExpression::escape(m_main);
    const QRegularExpressionMatch place =
        QRegularExpression(QString(R"((?|%1[:(](\d+)|line (\d+) of %1))").arg(name)).match(text);
    if (failure.line == 0)
        failure.line = place.captured(1).toInt();
    if (text.contains(m_main))
        failure.message =
            toMessage(text.remove(ConfinedProcess::innerPath(folder(), m_sandbox.confines()) + '/')
                          .remove("./")
                          .remove(m_addedCode)
                          .replace(m_main, m_program.fileName()));

    const ProgramLanguage* language = languageOfFile(m_program.main);
    if (!language || !language->otherDialectOf || failure.end == RunResult::End::NotRun)
        return failure;
    if (const std::optional<Message> dialect = language->otherDialectOf(m_program.mainSource(), text)) {
        failure.end = RunResult::End::Unusable;
        failure.cause = Message::tr("is written in %1").arg(*dialect);
        failure.message =
            Message::tr("It is written in %1, which cannot be run here, so the tests give it no mark.\n%2")
                .arg(*dialect)
                .arg(failure.message);
    }
    return failure;
}

} // namespace gridwright
