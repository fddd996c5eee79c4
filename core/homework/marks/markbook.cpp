#include "core/homework/marks/markbook.h"

#include "core/files/files.h"
#include "core/homework/hand_in/class_list.h"
#include "core/support/messages.h"

#include <QDir>

namespace gridwright {

QString Markbook::keyOf(const QString& file) const
{
    return QFileInfo(path).absoluteDir().relativeFilePath(QFileInfo(file).absoluteFilePath());
}

Markbook Markbook::movedTo(const QString& file) const
{
    Markbook moved = *this;
    moved.path = file;
    moved.decisions = {decisions.scale};
    // The key of a pupil without a file is no path.
    const auto movedKey = [&](const QString& key) {
        return key.startsWith('?') ? key : moved.keyOf(QFileInfo(path).absoluteDir().filePath(key));
    };
    for (const auto& [key, note] : decisions.notes.asKeyValueRange())
        moved.decisions.notes.insert(movedKey(key), note);
    for (const auto& [key, pupil] : decisions.owners.asKeyValueRange())
        moved.decisions.owners.insert(movedKey(key), pupil);
    return moved;
}

Scale Markbook::scale() const
{
    if (!decisions.scale.steps.isEmpty())
        return decisions.scale;
    return task.kindName == robotKindName ? Scale::ofExam() : Scale::usual();
}

Status Markbook::takeList(const QString& file)
{
    const Result<DecodedText> text = file.isEmpty() ? DecodedText() : readFileText(file);
    if (!text)
        return failure(text);
    if (!file.isEmpty() && text->utf8.empty())
        return failure(Message::tr("the class list names nobody"));
    if (const Result<ClassList> read = ClassList::read(toQString(text->utf8)); !read)
        return failure(read);
    listPath = file;
    list = *text;
    return {};
}

} // namespace gridwright
