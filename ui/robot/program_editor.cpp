#include "ui/robot/program_editor.h"

#include "core/robot/kumir/indentation.h"
#include "core/robot/vocabulary.h"
#include "core/support/messages.h"
#include "ui/paint/icons.h"
#include "ui/paint/theme.h"
#include "ui/robot/program_lexer.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QToolTip>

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
    setMarginMarkerMask(1, 1 << Warning | 1 << Error | 1 << Breakpoint | 1 << Arrow);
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
    // The text cannot be changed while a paste is going on.
    connect(
        this, &ProgramEditor::clipboardTaken, this, [this] { m_typing.afterPaste(); }, Qt::QueuedConnection);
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
    const bool isKumir = program.language == RobotLanguage::Kumir;
    m_typing.setKumir(isKumir);
    if (text() != toQString(program.text)) {
        setText(toQString(isKumir ? kumir::indented(program.text) : program.text));
        m_marked = {-1, false};
        announceBreakpoints();
    }
    setTabWidth(isKumir ? kumir::spacesInLevel : 4);
    m_lexer->setProgram(program);
}

void ProgramEditor::setLook(const Theme& theme, const QFont& font)
{
    m_lexer->setLook(theme, font);
    setLexer(m_lexer);
    setMarginsFont(font);
    setMarginWidth(0, "000");
    setMarginWidth(1, QFontMetrics(font).height());
    const int side = QFontMetrics(font).height() - 2;
    for (const auto& [marker, colour] : {std::pair(Warning, theme.quietInk), {Error, theme.trouble}}) {
        QImage sign = themedIcon("warning")
                          .pixmap(side, side)
                          .toImage()
                          .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&sign);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(sign.rect(), colour);
        painter.end();
        markerDefine(sign, marker);
    }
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

void ProgramEditor::markFaults(const std::optional<Diagnostic>& error,
                               const std::vector<Diagnostic>& warnings)
{
    m_faults.clear();
    markerDeleteAll(Warning);
    markerDeleteAll(Error);
    const auto mark = [this](const Diagnostic& fault, Marker marker) {
        markerAdd(fault.place.line - 1, marker);
        m_faults[fault.place.line - 1] = toSentence({fault.message});
    };
    for (const Diagnostic& warning : warnings)
        mark(warning, Warning);
    if (error)
        mark(*error, Error);
}

bool ProgramEditor::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QsciScintilla::viewportEvent(event);
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    const long position =
        SendScintilla(SCI_POSITIONFROMPOINT, static_cast<unsigned long>(help->x()), long{help->y()});
    const auto fault = m_faults.find(static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, position)));
    QToolTip::showText(help->globalPos(),
                       fault == m_faults.end() ? QString() : "<p>" + fault->second.toHtmlEscaped(), this);
    return true;
}

QByteArray ProgramEditor::fromMimeData(const QMimeData* source, bool& rectangular) const
{
    Q_EMIT clipboardTaken();
    return QsciScintilla::fromMimeData(source, rectangular);
}

void ProgramEditor::addPhrases(QMenu& menu)
{
    const auto add = [this](QMenu& place, const std::vector<std::string>& phrases, bool takesOwnLine) {
        for (const std::string& each : phrases) {
            const QString phrase = toQString(each);
            place.addAction(phrase.simplified(), this, [this, phrase, takesOwnLine] {
                m_typing.insert(phrase, takesOwnLine);
                setFocus();
            });
        }
    };
    const Phrases phrases = phrasesOf(m_shown);
    add(menu, phrases.actions, true);
    menu.addSeparator();
    add(menu, phrases.blocks, true);
    menu.addSeparator();
    add(*menu.addMenu(tr("&Conditions")), phrases.conditions, false);
}

void ProgramEditor::offerPhrases()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addPhrases(*menu);
    menu->popup(viewport()->mapToGlobal(inputMethodQuery(Qt::ImCursorRectangle).toRect().bottomLeft()));
}

void ProgramEditor::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addPhrases(*menu->addMenu(tr("&Insert a Command")));
    menu->addSeparator();
    menu->addAction(tr("Cu&t"), this, &QsciScintilla::cut)->setEnabled(hasSelectedText());
    menu->addAction(tr("&Copy"), this, &QsciScintilla::copy)->setEnabled(hasSelectedText());
    menu->addAction(tr("&Paste"), this, &QsciScintilla::paste);
    menu->addAction(tr("Select &All"), this, [this] { selectAll(); });
    menu->popup(event->globalPos());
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
    if (event->text() == "\r" && !wasCompleting)
        m_typing.afterEnter();
    else if (!event->text().isEmpty() && event->text().front().isLetterOrNumber())
        m_typing.afterCharacter();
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
