#include "core/programs/build.h"

#include "core/programs/languages/language.h"
#include "core/programs/sandbox.h"
#include "core/programs/supervision.h"
#include "core/support/messages.h"

#include <QRegularExpression>

namespace gridwright {
namespace {

std::unexpected<RunResult> notRun(const Diagnostic& why)
{
    return std::unexpected(unusableResult(toMessage(toSentence(why)), RunResult::End::NotRun));
}

} // namespace

Build::Build(const Solution& solution, std::optional<Kind> calledWith, RunSettings settings,
             const Progress& progress)
    : m_solution(solution),
      m_settings(std::move(settings)),
      m_main(solution.main),
      m_command(make(calledWith, progress))
{
}

std::expected<QStringList, RunResult> Build::make(std::optional<Kind> calledWith, const Progress& progress)
{
    const Result<QStringList> tools = toolsFor(m_solution, m_settings.isSandboxed);
    if (!tools)
        return notRun(tools.error());
    const QString inner = ConfinedProcess::innerPath(folder(), m_settings.isSandboxed);
    const ProgramLanguage* language = languageOfFile(m_solution.main);
    const Result<BuildPlan> plan =
        language ? language->plan({m_solution, calledWith, m_settings.function, inner, *tools})
                 : BuildPlan{.files = m_solution.files, .main = m_main, .run = {inner + '/' + m_main}};
    if (!plan)
        return std::unexpected(explained(unusableResult(plan.error().message)));
    m_main = plan->main;
    m_addedCode = plan->addedCode;
    if (const Status written = write(plan->files); !written)
        return notRun(written.error());
    if (const std::optional<RunResult> failed =
            plan->compile.isEmpty() ? std::nullopt : compile(plan->compile, progress))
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

std::optional<RunResult> Build::compile(const QStringList& command, const Progress& progress) const
{
    constexpr std::chrono::seconds mostTime{30};
    constexpr qsizetype mostShown = 3000;
    ConfinedProcess compiler(folder(), m_settings.isSandboxed, ConfinedProcess::Start::InFolder);
    compiler.launch(command, QByteArray());
    const Supervised seen = supervise(compiler, {mostTime}, progress);
    const std::optional<Message> badEnd =
        seen.stop ? Message::tr("it passed the limit of 30 seconds or 1 GiB") : badEndOf(compiler);
    if (!badEnd)
        return std::nullopt;
    if (compiler.error() == QProcess::FailedToStart)
        return notRun({*badEnd}).error();
    static const QRegularExpression noise(
        R"((?m)^(In file included from|Fatal: Compilation aborted|Error: \S+ returned an error|compilation terminated).*\n)");
    const QString said = QString::fromUtf8(seen.output + seen.errors).remove(noise).left(mostShown).trimmed();
    return RunResult{RunResult::End::Unusable,
                     seen.stop || said.isEmpty()
                         ? Message::tr("The compiler stopped: %1.").arg(*badEnd)
                         : Message::tr("It does not compile:\n%1").arg(toMessage(said)),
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
            toMessage(text.remove(ConfinedProcess::innerPath(folder(), m_settings.isSandboxed) + '/')
                          .remove("./")
                          .remove(m_addedCode)
                          .replace(m_main, m_solution.fileName()));

    const ProgramLanguage* language = languageOfFile(m_solution.main);
    if (const auto dialect = language && language->otherDialectOf
                                 ? language->otherDialectOf(m_solution.mainSource(), text)
                                 : std::nullopt) {
        failure.end = RunResult::End::OtherDialect;
        failure.cause = Message::tr("is written in %1").arg(*dialect);
        failure.message =
            Message::tr("It is written in %1, which cannot be run here, so the tests give it no mark.\n%2")
                .arg(*dialect)
                .arg(failure.message);
    }
    return failure;
}

} // namespace gridwright
