#include "ui/robot/program_lexer.h"

#include "core/robot/vocabulary.h"
#include "core/support/messages.h"
#include "ui/paint/theme.h"

#include <QRegularExpression>

namespace gridwright {

void ProgramLexer::setProgram(const RobotProgram& program)
{
    const QStringList before = std::exchange(m_vocabulary, {});
    m_keywords.clear();
    m_commandWords.clear();
    for (const std::string& keyword : keywordsOf(program.language)) {
        m_keywords << toQString(keyword);
        m_vocabulary << toQString(keyword);
    }
    for (const std::string& command : commandsOf(program)) {
        // The last word of a question is completed on its own too.
        m_vocabulary << toQString(command) << toQString(command).section(' ', -1);
        for (const QString& word : toQString(command).split(' '))
            m_commandWords << word;
    }
    m_vocabulary.removeDuplicates();
    m_vocabulary.sort();
    m_commentSign = program.language == RobotLanguage::Kumir ? u'|' : u'#';
    if (editor() && before != m_vocabulary)
        editor()->recolor();
}

void ProgramLexer::setLook(const Theme& theme, const QFont& font)
{
    setDefaultFont(font);
    setDefaultPaper(theme.paper);
    setDefaultColor(theme.ink);
    setPaper(theme.paper);
    setFont(font);
    for (const auto& [style, colour] : {std::pair(Plain, theme.ink),
                                        {Keyword, theme.ink},
                                        {Command, theme.graph},
                                        {Literal, theme.troubleText},
                                        {Comment, theme.quietInk}})
        setColor(colour, style);
    QFont bold = font;
    bold.setBold(true);
    setFont(bold, Keyword);
}

ProgramLexer::Style ProgramLexer::styleOf(const QString& token) const
{
    if (token.front() == m_commentSign)
        return Comment;
    if (token.front().isDigit() || token.front() == '"' || token.front() == '\'')
        return Literal;
    if (m_keywords.contains(token))
        return Keyword;
    return m_commandWords.contains(token) ? Command : Plain;
}

void ProgramLexer::styleText(int start, int end)
{
    const QRegularExpression token(QString(R"([%1].*|"[^"\n]*"?|'[^'\n]*'?|\w+|\W)").arg(m_commentSign),
                                   QRegularExpression::UseUnicodePropertiesOption);
    startStyling(start);
    for (const QRegularExpressionMatch& match : token.globalMatch(editor()->text(start, end)))
        setStyling(static_cast<int>(match.captured().toUtf8().size()), styleOf(match.captured()));
}

} // namespace gridwright
