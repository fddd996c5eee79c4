#include "ui/panels/answer_panel.h"

#include "ui/editor/board_editor.h"
#include "ui/model/preferences.h"
#include "ui/panels/analysis_panel.h"
#include "ui/panels/answer_content.h"
#include "ui/panels/notice.h"
#include "ui/panels/panel_parts.h"
#include "ui/panels/virtual_table.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QStyle>
#include <QToolButton>

namespace gridwright {
namespace {

/// Flows a content's items into as many columns as fit.
class AnswerList : public VirtualTable {
public:
    AnswerList(const AnswerPanel& panel, SharedHighlight& highlight, const Preferences& preferences)
        : VirtualTable(highlight, preferences), m_panel(panel)
    {
    }

    Size shape() const override
    {
        return {columns(), (m_panel.content().count() + columns() - 1) / columns()};
    }
    QStringList texts(Cell first, int count) const override
    {
        return m_panel.content().items(numberOf(first), count);
    }

    std::vector<Cell> litItems() const override
    {
        std::vector<Cell> items;
        for (const int number : m_panel.content().itemsAt(highlight()))
            items.push_back({number % columns(), number / columns()});
        return items;
    }

protected:
    double itemWidth() const override
    {
        return m_panel.content().itemLength > 0 ? m_panel.content().itemLength + 2.5 : 200;
    }

    Highlight highlightOf(Cell item) const override
    {
        return numberOf(item) < m_panel.content().count() ? m_panel.content().highlightOf(numberOf(item))
                                                          : Highlight{};
    }

private:
    int columns() const { return columnsThatFit(); }
    int numberOf(Cell item) const { return item.y * columns() + item.x; }

    const AnswerPanel& m_panel;
};

} // namespace

AnswerPanel::AnswerPanel(BoardEditor& editor, SharedHighlight& highlight, QWidget* parent)
    : QWidget(parent),
      m_editor(editor),
      m_document(editor.document()),
      m_preferences(editor.preferences()),
      m_headline(new QLabel),
      m_detail(new QLabel),
      m_warning(new Notice(Notice::Form::Inset)),
      m_list(new AnswerList(*this, highlight, m_preferences))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 10, 10);
    layout->setSpacing(4);
    QBoxLayout* heading = addHeading(*layout, tr("Answer"));
    m_style =
        addChoiceButton(*heading, edgeStyleMenu(editor.preferences(), this), tr("How edges are written"));
    m_copy = addHeadingButton(*heading, tr("Copy"), tr("Copy the answer"));
    connect(m_copy, &QToolButton::clicked, this, &AnswerPanel::copyRequested);

    m_headline->setObjectName("headline");
    m_detail->setObjectName("detail");
    m_detail->setProperty("role", "quiet");
    m_detail->setWordWrap(true);
    m_warning->setObjectName("boardWarning");
    m_list->setObjectName("answerList");
    m_list->setAccessibleName(tr("Answer"));
    layout->addWidget(m_headline);
    layout->addWidget(m_detail);
    auto* analysisPanel = new AnalysisPanel(editor);
    connect(analysisPanel, &AnalysisPanel::commandRequested, this, &AnswerPanel::commandRequested);
    layout->addWidget(analysisPanel);
    layout->addWidget(m_warning);
    layout->addWidget(m_list, 1);
    layout->addStretch();

    connect(&editor, &BoardEditor::changed, this, &AnswerPanel::refresh);
    refresh();
}

AnswerPanel::~AnswerPanel() = default;

const AnswerContent& AnswerPanel::content() const
{
    const std::pair wanted(m_document.revision(), m_preferences.values().answerStyle);
    if (std::exchange(m_contentIsFor, wanted) != wanted)
        m_content = answerContentOf(m_document.board(), wanted.second);
    return *m_content;
}

void AnswerPanel::refresh()
{
    const AnswerContent& answer = content();
    const bool isHidden = m_editor.hidesAnswer();
    m_style->setVisible(answer.hasStyles && !isHidden);
    m_copy->setHidden(isHidden);
    m_headline->setText(isHidden ? "?" : answer.headline);
    if (const bool isTrouble = answer.isTrouble && !isHidden; m_headline->property("trouble") != isTrouble) {
        m_headline->setProperty("trouble", isTrouble);
        style()->polish(m_headline);
    }
    m_detail->setText(isHidden ? tr("Page Down reveals this answer, and F4 all of them.") : answer.detail);

    const QString description =
        isHidden ? tr("The answer is hidden.") : tr("Answer: %1, %2").arg(answer.headline, answer.detail);
    if (description != accessibleDescription()) {
        setAccessibleDescription(description);
        Q_EMIT reworded(description);
    }

    m_warning->follow(Notice::Tone::Trouble, answer.warning,
                      {answer.remedyText, [this, id = answer.remedyId] { Q_EMIT commandRequested(id); }});
    m_list->setVisible(answer.count() > 0 && !isHidden);
    // Edges line up in columns; sentences need the room that a proportional font saves.
    m_list->setFont(answer.itemLength > 0 ? fixedFont() : QApplication::font());
    m_list->refresh();
}

} // namespace gridwright
