#include "core/homework/report.h"

#include "core/support/messages.h"

#include <QCoreApplication>

namespace gridwright {

namespace {

struct Reports {
    Q_DECLARE_TR_FUNCTIONS(Reports)
};

} // namespace

Report notGraded(const Message& why)
{
    return {.verdict = Verdict::NotGraded, .reason = why};
}

QString titleOf(Verdict verdict)
{
    return QStringList{Reports::tr("passed"), Reports::tr("wrong answer"), Reports::tr("error"),
                       Reports::tr("too slow"), Reports::tr("not graded")}
        .at(static_cast<int>(verdict));
}

QString reasonOf(const Report& report)
{
    if (report.trial || report.verdict == Verdict::NotGraded)
        return toSentence(report.reason);
    return toQString(report.reason).trimmed();
}

QStringList rowListOf(const Report& report)
{
    QStringList rows;
    if (report.counterexample)
        std::ranges::transform(rowTexts(*report.counterexample), std::back_inserter(rows),
                               QString::fromStdString);
    return rows;
}

} // namespace gridwright
