#pragma once

#include "ui/robot/qscintilla.h"

namespace gridwright {

/// Indents and closes the blocks of a program while it is typed.
class ProgramTyping {
public:
    explicit ProgramTyping(QsciScintilla& editor) : m_editor(editor) {}

    void setKumir(bool isKumir) { m_isKumir = isKumir; }

    void afterCharacter();
    void afterEnter();
    void afterPaste();
    /// Puts a phrase at the caret, or on a line of its own, and leaves the caret at its `…`.
    void insert(QString phrase, bool takesOwnLine);

private:
    int caretLine() const;
    QString wordsOfLine(int line) const;
    void indent(int first, int last);
    void addLineBelow(int line, const QString& text);

    QsciScintilla& m_editor;
    bool m_isKumir = true;
    /// The closing word that has just given way to the same word as the user typed it.
    QString m_replacedCloser;
};

} // namespace gridwright
