#include "core/homework/hand_in/name_matching.h"

#include <QRegularExpression>

namespace gridwright {

namespace {

/// They are sorted. Moodle drops apostrophes from the names of files, and `7A` is one word.
QStringList wordsOfName(const QString& name)
{
    static const QRegularExpression apostrophe("['’`]");
    static const QRegularExpression word(R"(\p{L}+|[0-9]+(\p{L}(?!\p{L}))?)");
    static const QRegularExpression latinAccent(R"((?<=[A-Za-z])\p{M}+)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name.normalized(QString::NormalizationForm_D)
                                                                     .remove(latinAccent)
                                                                     .normalized(QString::NormalizationForm_C)
                                                                     .toCaseFolded()
                                                                     .replace(u'ё', u'е')
                                                                     .remove(apostrophe)))
        words << match.captured();
    words.sort();
    return words;
}

bool isPartOfName(const QStringList& words, QStringList name)
{
    const auto isNumber = [](const QString& word) { return word.front().isDigit(); };
    const bool hasNumbers = std::ranges::any_of(name, isNumber);
    const qsizetype whole = name.size();
    QStringList initials;
    for (const QString& word : words) {
        if (isNumber(word) && !hasNumbers)
            continue;
        if (word.size() == 1 && !isNumber(word))
            initials << word;
        else if (!name.removeOne(word))
            return false;
    }
    if (name.size() == whole || std::ranges::all_of(words, isNumber))
        return false;

    for (const QString& initial : std::as_const(initials)) {
        const auto found =
            std::ranges::find(name, initial.front(), [](const QString& word) { return word.front(); });
        if (found == name.end())
            return false;
        name.erase(found);
    }
    return true;
}

} // namespace

NameMatcher::NameMatcher(const ClassList& list)
{
    for (const ListedPupil& pupil : list.pupils)
        m_names << wordsOfName(pupil.writtenName);
}

qsizetype NameMatcher::inFull(const QString& text)
{
    if (m_inFull.contains(text))
        return m_inFull[text];

    const QStringList words = wordsOfName(text);
    QList<qsizetype> fitting;
    for (qsizetype index = 0; index < m_names.size(); ++index) {
        if (!m_names[index].isEmpty() && std::ranges::includes(words, m_names[index]))
            fitting << index;
    }
    // A file of Anna Li Wong's has the name of Anna Li in it too.
    const auto isWithinAnother = [this, all = fitting](qsizetype one) {
        return std::ranges::any_of(all, [&](qsizetype other) {
            return m_names[other] != m_names[one] && std::ranges::includes(m_names[other], m_names[one]);
        });
    };
    fitting.removeIf(isWithinAnother);
    return m_inFull[text] = fitting.size() == 1 ? fitting.front() : -1;
}

qsizetype NameMatcher::inPart(const QString& text)
{
    if (m_inPart.contains(text))
        return m_inPart[text];

    const QStringList words = wordsOfName(text);
    QList<qsizetype> fitting;
    for (qsizetype index = 0; index < m_names.size(); ++index) {
        if (isPartOfName(words, m_names[index]))
            fitting << index;
    }
    return m_inPart[text] = fitting.size() == 1 ? fitting.front() : -1;
}

QStringList NameMatcher::furtherNames(const QString& text, qsizetype pupil) const
{
    static const QRegularExpression capitalised(R"(\p{Lu}\p{Ll}+)");
    QStringList further;
    for (const QRegularExpressionMatch& match : capitalised.globalMatch(text))
        further << wordsOfName(match.captured());
    further.removeIf([&](const QString& word) { return m_names[pupil].contains(word); });
    return further;
}

bool NameMatcher::agree(const QString& one, const QString& other)
{
    const QStringList first = wordsOfName(one);
    const QStringList second = wordsOfName(other);
    return std::ranges::includes(first, second) || std::ranges::includes(second, first);
}

} // namespace gridwright
