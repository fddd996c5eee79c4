#include "ui/robot/program_editor.h"

#include "core/support/messages.h"
#include "ui/paint/theme.h"
#include "ui/robot/program_lexer.h"

#include <QKeyEvent>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace gridwright {

ProgramEditor::ProgramEditor(QWidget* parent) : QsciScintilla(parent), m_lexer(new ProgramLexer(this))
{
    setAccessibleName(tr("Program"));
    setUtf8(true);
    setEolMode(EolUnix);
    setLexer(m_lexer);
    setAutoIndent(true);
    setIndentationsUseTabs(false);
    setBackspaceUnindents(true);
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    setMarginLineNumbers(0, true);
    for (const int margin : {0, 1})
        setMarginSensitivity(margin, true);
    setMarginMarkerMask(1, 1 << Breakpoint | 1 << Arrow);
    for (const auto& [symbol, marker] : {std::pair(Circle, Breakpoint),
                                         {Background, Running},
                                         {Background, Trouble},
                                         {RightTriangle, Arrow}})
        markerDefine(symbol, marker);
    SendScintilla(SCI_AUTOCSETSEPARATOR, ';');
    // These keys step through a run and open the menus' dialogs.
    for (const QKeyCombination keys :
         {QKeyCombination(Qt::Key_PageUp), QKeyCombination(Qt::Key_PageDown), Qt::SHIFT | Qt::Key_PageUp,
          Qt::SHIFT | Qt::Key_PageDown, Qt::CTRL | Qt::Key_T, Qt::CTRL | Qt::SHIFT | Qt::Key_T}) {
        if (QsciCommand* command = standardCommands()->boundTo(keys.toCombined()))
            command->setKey(0);
    }

    connect(this, &QsciScintilla::marginClicked, this,
            [this](int /*margin*/, int line) { toggleBreakpoint(line + 1); });
    connect(this, &QsciScintilla::SCN_CHARADDED, this, &ProgramEditor::offerCompletions);
    connect(this, &QsciScintilla::textChanged, this, [this] {
        if (m_isShowing)
            return;
        Q_EMIT edited(text());
        announceBreakpoints();
    });
}

void ProgramEditor::showProgram(const RobotProgram& program)
{
    if (std::exchange(m_shown, program) == program)
        return;
    const QScopedValueRollback guard(m_isShowing, true);
    if (text() != toQString(program.text)) {
        setText(toQString(program.text));
        m_marked = {-1, false};
        announceBreakpoints();
    }
    setTabWidth(program.language == RobotLanguage::Kumir ? 2 : 4);
    m_lexer->setProgram(program);
}

void ProgramEditor::setLook(const Theme& theme, const QFont& font)
{
    m_lexer->setLook(theme, font);
    setLexer(m_lexer);
    setMarginsFont(font);
    setMarginWidth(0, "000");
    setMarginWidth(1, QFontMetrics(font).height());
    setMarginsBackgroundColor(theme.shade);
    setMarginsForegroundColor(theme.quietInk);
    setCaretForegroundColor(theme.ink);
    for (const auto& [marker, colour] : {std::pair(Breakpoint, theme.trouble),
                                         {Running, mixed(theme.paper, theme.route, 0.22F)},
                                         {Trouble, mixed(theme.paper, theme.trouble, 0.28F)},
                                         {Arrow, theme.ink}}) {
        setMarkerBackgroundColor(colour, marker);
        setMarkerForegroundColor(colour, marker);
    }
}

void ProgramEditor::markLine(int line, bool isTrouble)
{
    if (std::exchange(m_marked, {line, isTrouble}) == std::pair(line, isTrouble))
        return;
    for (const Marker marker : {Running, Trouble, Arrow})
        markerDeleteAll(marker);
    if (line < 1)
        return;
    markerAdd(line - 1, isTrouble ? Trouble : Running);
    markerAdd(line - 1, Arrow);
    SendScintilla(SCI_ENSUREVISIBLEENFORCEPOLICY, line - 1);
}

void ProgramEditor::toggleBreakpoint(int line)
{
    if (markersAtLine(line - 1) & 1 << Breakpoint)
        markerDelete(line - 1, Breakpoint);
    else
        markerAdd(line - 1, Breakpoint);
    announceBreakpoints();
}

int ProgramEditor::caretLine() const
{
    int line = 0;
    int column = 0;
    getCursorPosition(&line, &column);
    return line + 1;
}

void ProgramEditor::announceBreakpoints()
{
    std::set<int> lines;
    for (int line = markerFindNext(0, 1 << Breakpoint); line >= 0;
         line = markerFindNext(line + 1, 1 << Breakpoint))
        lines.insert(line + 1);
    Q_EMIT breakpointsChanged(lines);
}

void ProgramEditor::keyPressEvent(QKeyEvent* event)
{
    const bool wasCompleting = isListActive();
    if (event->key() == Qt::Key_Escape) {
        wasCompleting ? cancelList() : Q_EMIT escaped();
        return;
    }
    QsciScintilla::keyPressEvent(event);
    if (!wasCompleting && event->text() == "\r")
        indentAfterOpening();
}

void ProgramEditor::indentAfterOpening()
{
    static const QRegularExpression opening(R"(:\s*$|^\s*(нач|иначе|нц\b(?!.*кц).*|(.*\s)?то)\s*$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    if (const int line = caretLine() - 1; line > 0 && text(line - 1).contains(opening)) {
        setIndentation(line, indentation(line - 1) + tabWidth());
        setCursorPosition(line, indentation(line));
    }
}

void ProgramEditor::offerCompletions()
{
    static const QRegularExpression lastWord(R"(\w{3,}\z)", QRegularExpression::UseUnicodePropertiesOption);
    int line = 0;
    int column = 0;
    getCursorPosition(&line, &column);
    const QString start = lastWord.match(text(line).left(column)).captured();
    QStringList offers = m_lexer->vocabulary();
    offers.removeIf([&start](const QString& word) { return !word.startsWith(start); });
    // Enter after a whole word has to start a new line.
    if (start.isEmpty() || offers.isEmpty() || offers.contains(start))
        cancelList();
    else
        SendScintilla(SCI_AUTOCSHOW, static_cast<uintptr_t>(start.toUtf8().size()),
                      offers.join(';').toUtf8().constData());
}

} // namespace gridwright
