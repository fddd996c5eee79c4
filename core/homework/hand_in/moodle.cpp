#include "core/homework/hand_in/moodle.h"

#include <QRegularExpression>
#include <QTextDocument>

namespace gridwright {

std::optional<MoodleName> moodleNameIn(const QString& path)
{
    static const QRegularExpression name(
        R"(([^/]*)_([0-9]+)_assignsubmission_(file|onlinetext)(?:_(?!\.))?)");
    const QRegularExpressionMatch match = name.match(path);
    if (!match.hasMatch())
        return std::nullopt;
    return MoodleName{match.captured(1).replace('_', ' ').simplified(), match.captured(2),
                      match.captured(3) == "onlinetext", match.capturedEnd()};
}

QString moodleFeedbackName(const MoodleName& name)
{
    // Moodle passes over a file whose name starts like a hidden or a temporary one.
    static const QRegularExpression hiding("^[.~]+");
    return QString(name.pupil).remove(hiding) + '_' + name.id + "_assignsubmission_file_feedback.pdf";
}

QString plainTextOf(const QString& html)
{
    QTextDocument document;
    // Python needs the spaces that a browser would drop.
    document.setDefaultStyleSheet("p, div, span { white-space: pre-wrap }");
    document.setHtml(html);
    return document.toPlainText() + '\n';
}

} // namespace gridwright
