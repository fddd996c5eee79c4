#include "core/homework/robot/unknown_words.h"

#include "core/support/messages.h"

#include <QCoreApplication>

namespace gridwright {

namespace {

struct UnknownWords {
    Q_DECLARE_TR_FUNCTIONS(UnknownWords)
};

QString rangeText(const Unknown& unknown, const StatedRange& range)
{
    if (range.isFixed)
        return UnknownWords::tr("fixed at %1").arg(unknown.drawn);
    if (range.most > 0)
        return UnknownWords::tr("from %1 to %2, drawn as %3")
            .arg(range.least)
            .arg(range.most)
            .arg(unknown.drawn);
    return UnknownWords::tr("from %1, drawn as %2").arg(range.least).arg(unknown.drawn);
}

} // namespace

QString failureOfUnknown(const UnknownRange& range)
{
    if (!range.failsAt)
        return {};
    return UnknownWords::tr("At %1 the teacher's solution fails, or paints another pattern.")
        .arg(*range.failsAt);
}

QStringList describeModel(const ExamModel& model, int number)
{
    QStringList lines{model.family.isEndless ? UnknownWords::tr("the field is endless")
                                             : UnknownWords::tr("the field has a border")};
    for (std::size_t index = 0; index < model.ranges.size(); ++index) {
        const Unknown& unknown = model.family.unknowns[index];
        const QString name = toQString(nameOfUnknown(unknown.kind, letterOfUnknown(index, number)));
        lines << (name + ": " + rangeText(unknown, model.ranges[index].range) + ". "
                  + failureOfUnknown(model.ranges[index]))
                     .trimmed();
    }
    return lines;
}

} // namespace gridwright
