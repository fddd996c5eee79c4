#include "ui/editor/panels/text_panel.h"

#include "core/files/formats.h"
#include "core/formats/writing.h"
#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/notice.h"
#include "ui/editor/panels/parts.h"
#include "ui/editor/panels/preference_menus.h"
#include "ui/editor/panels/text_editor.h"
#include "ui/editor/panels/virtual_table.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QToolButton>

namespace gridwright {
namespace {

constexpr int largestEditableSide = 256;
/// A pause this long starts a new undo step.
constexpr int newStepAfterMs = 1500;

bool isEditable(const Entry& entry)
{
    const Size size = sizeOf(entry.board);
    return entry.draft || std::max(size.width, size.height) <= largestEditableSide
           || (!hasSquares(entry.board)
               && size.area() <= Size{largestEditableSide, largestEditableSide}.area());
}

class LargeText : public VirtualTable {
public:
    LargeText(const Document& document, SharedHighlight& highlight, const Preferences& preferences)
        : VirtualTable(highlight, preferences), m_document(document)
    {
    }

    Size shape() const override { return textSizeOf(m_document.board()); }
    QStringList texts(Cell first, int count) const override
    {
        QStringList codes;
        const auto* maze = std::get_if<Maze>(&m_document.board());
        for (int x = first.x; maze && x < first.x + count; ++x)
            codes << (x < maze->digitsIn(first.y) ? QString::number(maze->code({x, first.y})) : QString());
        return codes;
    }
    std::vector<Cell> litItems() const override { return highlight().cells; }

protected:
    double itemWidth() const override { return 1.3; }
    Highlight highlightOf(Cell item) const override { return {{item}}; }

private:
    const Document& m_document;
};

} // namespace

TextPanel::TextPanel(TabModel& tab, SharedHighlight& highlight, QWidget* parent)
    : QWidget(parent),
      m_document(tab.document()),
      m_preferences(tab.preferences()),
      m_editor(new TextEditor(highlight, m_preferences)),
      m_largeText(new LargeText(m_document, highlight, m_preferences)),
      m_largeNote(new QLabel(tr("Above %1×%1 the text is read-only strings.").arg(largestEditableSide))),
      m_problem(new Notice(Notice::Form::Inset)),
      m_format(m_preferences.values().textFormat)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 10, 4);
    layout->setSpacing(4);
    QBoxLayout* heading = addHeading(*layout, tr("Text"));
    m_formatButton = addChoiceButton(
        *heading,
        textFormatMenu(
            tab.preferences(), [&tab]() -> const Board& { return tab.document().board(); }, this),
        tr("How the board is written"));
    connect(addCopyButton(*heading, tr("Copy the text"), m_preferences), &QToolButton::clicked, this,
            &TextPanel::copyRequested);

    m_editor->setAccessibleName(tr("Text"));
    m_largeText->setAccessibleName(tr("Text"));
    m_largeText->setObjectName("largeText");
    setRole(*m_largeNote, WidgetRole::Quiet);
    m_largeNote->setWordWrap(true);
    m_problem->setObjectName("textProblem");
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_largeText, 1);
    layout->addWidget(m_largeNote);
    layout->addWidget(m_problem);

    connect(m_editor, &TextEditor::typed, this, &TextPanel::takeTyped);
    connect(m_editor, &TextEditor::pasted, this, &TextPanel::takePasted);
    const auto followPermissions = [this, &tab] {
        if (m_editor->isReadOnly() == tab.permissions().changesDocument)
            m_editor->setReadOnly(!tab.permissions().changesDocument);
        m_problem->setEnabled(tab.permissions().changesDocument);
    };
    connect(&tab, &TabModel::changed, this, followPermissions);
    followPermissions();
    connect(&m_document, &Document::boardChanged, this, [this] {
        if (!m_isTyping)
            showBoard();
    });
    connect(&m_preferences, &Preferences::changed, this, [this] {
        if (std::exchange(m_format, m_preferences.values().textFormat) != m_preferences.values().textFormat)
            showBoard();
    });
    showBoard();
}

void TextPanel::showBoard()
{
    m_beforeTyping.reset();
    const Entry& entry = m_document.entry();
    const bool editable = isEditable(entry);
    m_editor->setVisible(editable);
    m_formatButton->setVisible(editable);
    m_formatButton->setText(toQString(m_preferences.values().textFormatFor(entry.board).title));
    m_largeText->setVisible(!editable);
    m_largeNote->setVisible(!editable);
    if (!editable) {
        m_problem->dismiss();
        m_largeText->refresh();
        return;
    }

    std::string text =
        entry.draft ? *entry.draft
                    : boardText(entry.board, m_preferences.values().textFormatFor(entry.board), textLayout());
    if (!entry.draft)
        text.pop_back(); // the last line's end
    m_editor->showText(toQString(text));
    explain(read(text));
}

Result<Reading> TextPanel::read(const std::string& text) const
{
    return readText(text, {.preferredKind = kindOf(m_document.board()), .keepCellPlaces = true});
}

void TextPanel::takeTyped()
{
    if (!m_beforeTyping || m_sinceTyped.hasExpired(newStepAfterMs))
        m_mergeId = m_document.newMergeId();
    if (!m_beforeTyping)
        m_beforeTyping = m_document.board();
    m_sinceTyped.start();

    const std::string text = m_editor->toPlainText().toStdString();
    const Result<Reading> reading = read(text);
    Entry entry = m_document.entry();
    entry.draft = text;
    if (reading && reading->entries.size() == 1) {
        const Entry& typed = reading->entries.front();
        entry.board = withExtrasOf(*m_beforeTyping, typed.board);
        entry.draft.reset();
        if (typed.caption != Caption{})
            entry.caption = typed.caption;
    }
    {
        const QScopedValueRollback guard(m_isTyping, true);
        m_document.setEntry(tr("Edit Text"), std::move(entry), m_mergeId);
    }
    if (isEditable(m_document.entry()))
        explain(reading);
    else
        showBoard();
}

/// A text replaces the board if it is a board by itself, and would not fit where the caret is.
void TextPanel::takePasted(const QMimeData& data)
{
    const QString pasted = data.text();
    const QTextCursor caret = m_editor->textCursor();
    QString merged = m_editor->toPlainText();
    const int replaced = caret.selectionEnd() - caret.selectionStart();
    if (pasted.size() > TextEditor::mostCharacters || replaced == merged.size() || m_editor->isAtFault()) {
        Q_EMIT boardPasted(data);
        return;
    }
    merged.replace(caret.selectionStart(), replaced, pasted);
    const Result<Reading> alone = read(pasted.toStdString());
    if (alone && alone->warnings.empty() && !read(merged.toStdString()))
        Q_EMIT boardPasted(data);
    else
        m_editor->insertPlainText(pasted);
}

void TextPanel::explain(const Result<Reading>& reading)
{
    const bool isBoard = !m_document.entry().draft;
    const auto places = isBoard && reading ? reading->cellPlaces : std::vector<std::vector<Place>>();
    QStringList labels;
    for (int y = 0; y < std::ssize(places); ++y)
        labels << QString::number(rowNumber(m_document.board(), y));
    m_editor->setCellPlaces(places, labels);
    m_editor->setFault(reading || isBoard ? std::nullopt : std::optional(reading.error().place));

    const Notice::Choice discard{tr("Discard Text"), [this] { discardDraft(); }};
    if (isBoard) {
        // Stray lines are left out here, because the answer panel reports them.
        const auto isOfText = [](const Diagnostic& warning) {
            return warning.topic != Diagnostic::Topic::StrayLines
                   && warning.topic != Diagnostic::Topic::OtherReading;
        };
        const auto warnings = reading ? reading->warnings : std::vector<Diagnostic>();
        if (const auto warning = std::ranges::find_if(warnings, isOfText); warning != warnings.end())
            m_problem->say(Notice::Tone::Information, toSentence(*warning));
        else
            m_problem->dismiss();
    } else if (!reading) {
        m_problem->say(Notice::Tone::Trouble, toSentence(reading.error()), {discard});
    } else {
        const auto count = static_cast<int>(reading->entries.size());
        m_problem->say(Notice::Tone::Information, tr("This text holds %Ln board(s).", nullptr, count),
                       {{tr("Use Them"), [this] { useDraft(); }}, discard});
    }
}

void TextPanel::useDraft()
{
    if (Result<Reading> reading = read(m_document.entry().draft.value_or("")))
        m_document.splice(tr("Edit Text"), m_document.currentIndex(), 1, listOf(std::move(reading->entries)));
}

void TextPanel::discardDraft()
{
    m_document.setDraft(tr("Discard Text"), std::nullopt);
}

QString TextPanel::problem() const
{
    return m_document.entry().draft ? m_problem->text() : QString();
}

bool TextPanel::canMend(const QString& text, const Diagnostic& error)
{
    return (error.topic == Diagnostic::Topic::General || error.topic == Diagnostic::Topic::UnknownCell)
           && error.place.line > 0 && !text.trimmed().isEmpty() && text.size() <= TextEditor::mostCharacters
           && !text.contains(QChar::Null);
}

void TextPanel::goToProblem()
{
    m_editor->goToFault();
}

} // namespace gridwright
