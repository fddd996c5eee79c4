#include "ui/robot/program_typing.h"

#include "core/robot/kumir/indentation.h"
#include "core/support/messages.h"

#include <utility>

namespace gridwright {

namespace {

kumir::Outline outlineIn(const QsciScintilla& editor)
{
    return kumir::outlineOf(editor.text().toStdString());
}

} // namespace

int ProgramTyping::caretLine() const
{
    int line = 0;
    int column = 0;
    m_editor.getCursorPosition(&line, &column);
    return line;
}

QString ProgramTyping::wordsOfLine(int line) const
{
    return m_editor.text(line).trimmed();
}

void ProgramTyping::indent(int first, int last)
{
    const kumir::Outline outline = outlineIn(m_editor);
    for (int line = first; line <= last && line < std::ssize(outline.lines); ++line)
        m_editor.setIndentation(line,
                                kumir::spacesInLevel * outline.lines[static_cast<std::size_t>(line)].level);
    if (const int line = caretLine(); wordsOfLine(line).isEmpty())
        m_editor.setCursorPosition(line, m_editor.indentation(line));
}

void ProgramTyping::addLineBelow(int line, const QString& text)
{
    m_editor.insertAt('\n' + text, line, static_cast<int>(m_editor.text(line).remove('\n').size()));
}

void ProgramTyping::afterCharacter()
{
    const int line = caretLine();
    const QString words = wordsOfLine(line);
    const QString replaced = std::exchange(m_replacedCloser, {});
    // Only a line's first word decides its level, and the longest such word is short.
    if (!m_isKumir || words.isEmpty() || words.size() > 8)
        return;

    // Somebody who copies a program types its closing words too, and must not get them twice.
    const kumir::Outline outline = outlineIn(m_editor);
    if (outline.lackOf(words.toStdString()) < 0 && wordsOfLine(line + 1) == words) {
        const auto endOf = [this](int each) {
            return m_editor.SendScintilla(QsciScintilla::SCI_GETLINEENDPOSITION, each);
        };
        m_editor.SendScintilla(QsciScintilla::SCI_DELETERANGE, static_cast<unsigned long>(endOf(line)),
                               endOf(line + 1) - endOf(line));
        m_replacedCloser = words;
    } else if (words.chopped(1) == replaced && outline.lackOf(replaced.toStdString()) > 0
               && replaced != "кц") {
        addLineBelow(line, replaced);
    }
    indent(line, line + 1);
}

void ProgramTyping::afterEnter()
{
    const int line = caretLine();
    if (line == 0)
        return;
    if (!m_isKumir) {
        if (wordsOfLine(line - 1).endsWith(':')) {
            m_editor.setIndentation(line, m_editor.indentation(line - 1) + m_editor.tabWidth());
            m_editor.setCursorPosition(line, m_editor.indentation(line));
        }
        return;
    }

    const kumir::Outline outline = outlineIn(m_editor);
    const std::string_view closer = outline.lines.at(static_cast<std::size_t>(line) - 1).closer;
    if (!closer.empty() && outline.lackOf(closer) > 0 && wordsOfLine(line).isEmpty())
        addLineBelow(line, toQString(closer));
    indent(0, m_editor.lines() - 1);
    m_editor.setCursorPosition(line, m_editor.indentation(line));
}

void ProgramTyping::afterPaste()
{
    if (m_isKumir)
        indent(0, m_editor.lines() - 1);
}

void ProgramTyping::insert(QString phrase, bool takesOwnLine)
{
    int line = caretLine();
    if (takesOwnLine && !wordsOfLine(line).isEmpty()) {
        const int inner = !m_isKumir && wordsOfLine(line).endsWith(':') ? m_editor.tabWidth() : 0;
        addLineBelow(line, QString(m_editor.indentation(line) + inner, ' '));
        ++line;
        m_editor.setCursorPosition(line, m_editor.indentation(line));
    }

    const qsizetype gap = phrase.contains(u'…') ? phrase.indexOf(u'…') : phrase.size();
    phrase.remove(u'…');
    m_editor.replaceSelectedText(phrase.first(gap));
    m_editor.insert(phrase.sliced(gap));
    afterPaste();
}

} // namespace gridwright
