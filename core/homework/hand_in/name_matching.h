#pragma once

#include "core/homework/hand_in/class_list.h"

#include <QHash>

namespace gridwright {

/// Finds the pupil whom a piece of a path names. The order of the words, their case, Latin accents and the
/// dots of ё do not matter.
class NameMatcher {
public:
    explicit NameMatcher(const ClassList& list);

    // These return the pupil's place on the list, or -1 unless exactly one pupil fits.

    /// The text has all the words of the name.
    qsizetype inFull(const QString& text);
    /// The name has all the words of the text, of which some may be initials.
    qsizetype inPart(const QString& text);

    /// The words of a text that could be more of somebody's name, beside those of this pupil's.
    QStringList furtherNames(const QString& text, qsizetype pupil) const;
    /// Whether one of the two has all the words of the other.
    static bool agree(const QString& one, const QString& other);

private:
    QList<QStringList> m_names;
    QHash<QString, qsizetype> m_inFull;
    QHash<QString, qsizetype> m_inPart;
};

} // namespace gridwright
