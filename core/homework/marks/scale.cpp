#include "core/homework/marks/scale.h"

#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QRegularExpression>

namespace gridwright {

Scale Scale::usual()
{
    return read(languageInUse() == "ru" ? "5:100 4:80 3:60 2:0" : "A:100 B:80 C:60 D:40 F:0").value();
}

Scale Scale::ofExam()
{
    return {{{"2", 100}, {"1", 50}, {"0", 0}}};
}

Result<Scale> Scale::read(const QString& text)
{
    static const QRegularExpression separator(R"([\s,;]+)");
    static const QRegularExpression colon(R"(\s*:\s*)");
    static const QRegularExpression step(R"(^([^:]+):(100|\d\d?)%?$)");
    Scale scale;
    for (const QString& part : QString(text).replace(colon, ":").split(separator, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = step.match(part);
        if (!match.hasMatch())
            return failure(Message::tr("found %1; expected a mark, a colon and its least percent, as in 4:80")
                               .arg(inQuotes(part.toStdString())));
        scale.steps << Step{match.captured(1), match.captured(2).toInt()};
    }
    std::ranges::stable_sort(scale.steps, std::greater(), &Step::leastPercent);
    if (const auto twice = std::ranges::adjacent_find(scale.steps, {}, &Step::leastPercent);
        twice != scale.steps.end())
        return failure(Message::tr("two marks start at %1%").arg(twice->leastPercent));
    if (!scale.steps.isEmpty() && scale.steps.back().leastPercent > 0)
        return failure(Message::tr("the lowest mark has to start at 0, as in 2:0"));
    return scale;
}

QString Scale::text() const
{
    QStringList parts;
    for (const Step& step : steps)
        parts << step.mark + ':' + QString::number(step.leastPercent);
    return parts.join(' ');
}

QString Scale::markFor(int percent) const
{
    const auto reached =
        std::ranges::find_if(steps, [=](const Step& step) { return percent >= step.leastPercent; });
    return reached == steps.end() ? QString() : reached->mark;
}

std::optional<int> Scale::percentFor(const QString& mark) const
{
    const auto found = std::ranges::find(steps, mark, &Step::mark);
    return found == steps.end() ? std::nullopt : std::optional(found->leastPercent);
}

} // namespace gridwright
