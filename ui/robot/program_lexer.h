#pragma once

#include "core/maze/robot_task.h"
#include "ui/robot/qscintilla.h"

#include <QSet>

namespace gridwright {

struct Theme;

/// Colours a robot's program in any of its languages, which have the same few kinds of words.
class ProgramLexer : public QsciLexerCustom {
public:
    using QsciLexerCustom::QsciLexerCustom;

    void setProgram(const RobotProgram& program);
    void setLook(const Theme& theme, const QFont& font);
    /// The keywords and commands, sorted.
    const QStringList& vocabulary() const { return m_vocabulary; }

    const char* language() const override { return "Robot"; }
    QString description(int style) const override
    {
        return style <= Comment ? QString::number(style) : QString();
    }
    void styleText(int start, int end) override;

private:
    enum Style { Plain, Keyword, Command, Literal, Comment };

    Style styleOf(const QString& token) const;

    QSet<QString> m_keywords;
    QSet<QString> m_commandWords;
    QStringList m_vocabulary;
    QChar m_commentSign;
};

} // namespace gridwright
