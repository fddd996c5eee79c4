#include "ui/widgets/panels/answer_panel.h"

#include "ui/model/tab_model.h"
#include "ui/widgets/panels/analysis_panel.h"
#include "ui/widgets/panels/answer_content.h"
#include "ui/widgets/panels/notice.h"
#include "ui/widgets/panels/panel_parts.h"
#include "ui/widgets/panels/virtual_table.h"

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

    Size shape() const override { return {columns(), (m_panel.itemCount() + columns() - 1) / columns()}; }
    QStringList texts(Cell first, int count) const override
    {
        return m_panel.itemCount() > 0 ? m_panel.content().items(numberOf(first), count) : QStringList();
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
        return numberOf(item) < m_panel.itemCount() ? m_panel.content().highlightOf(numberOf(item))
                                                    : Highlight{};
    }

private:
    int columns() const { return columnsThatFit(); }
    int numberOf(Cell item) const { return item.y * columns() + item.x; }

    const AnswerPanel& m_panel;
};

} // namespace

AnswerPanel::AnswerPanel(TabModel& tab, SharedHighlight& highlight, QWidget* parent)
    : QWidget(parent),
      m_tab(tab),
      m_headline(new QLabel),
      m_detail(new QLabel),
      m_warning(new Notice(Notice::Form::Inset)),
      m_list(new AnswerList(*this, highlight, tab.preferences()))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 10, 10);
    layout->setSpacing(4);
    QBoxLayout* heading = addHeading(*layout, tr("Answer"));
    m_style = addChoiceButton(*heading, edgeStyleMenu(tab.preferences(), this), tr("How edges are written"));
    m_copy = addHeadingButton(*heading, tr("Copy"), tr("Copy the answer"));
    connect(m_copy, &QToolButton::clicked, this, [this] { triggerAction(*this, "copyAnswer"); });

    m_headline->setObjectName("headline");
    m_detail->setObjectName("detail");
    m_detail->setProperty("role", "quiet");
    m_detail->setWordWrap(true);
    m_warning->setObjectName("boardWarning");
    m_list->setObjectName("answerList");
    m_list->setAccessibleName(tr("Answer"));
    layout->addWidget(m_headline);
    layout->addWidget(m_detail);
    layout->addWidget(new AnalysisPanel(tab));
    layout->addWidget(m_warning);
    layout->addWidget(m_list, 1);
    layout->addStretch();

    connect(&tab, &TabModel::changed, this, &AnswerPanel::refresh);
    refresh();
}

AnswerPanel::~AnswerPanel() = default;

const AnswerContent& AnswerPanel::content() const
{
    const std::pair wanted(m_tab.document().revision(), m_tab.preferences().values().answerStyle);
    if (std::exchange(m_contentIsFor, wanted) != wanted)
        m_content = answerContentOf(m_tab.document().board(), wanted.second);
    return *m_content;
}

int AnswerPanel::itemCount() const
{
    return m_tab.hidesAnswer() ? 0 : content().count();
}

void AnswerPanel::refresh()
{
    const AnswerContent& answer = content();
    const bool isHidden = m_tab.hidesAnswer();
    m_style->setVisible(answer.hasStyles && !isHidden);
    m_copy->setHidden(isHidden);
    m_headline->setText(isHidden ? "?" : answer.headline);
    if (const bool isTrouble = answer.isTrouble && !isHidden; m_headline->property("trouble") != isTrouble) {
        m_headline->setProperty("trouble", isTrouble);
        style()->polish(m_headline);
    }
    m_detail->setText(isHidden ? tr("Page Down reveals this answer, and F4 all of them.") : answer.detail);

    setAccessibleDescription(isHidden ? tr("The answer is hidden.")
                                      : tr("Answer: %1, %2").arg(answer.headline, answer.detail));
    m_warning->follow(Notice::Tone::Trouble, answer.warning,
                      {answer.remedyText, [this, id = answer.remedyId] { triggerAction(*this, id); }});
    m_list->setVisible(itemCount() > 0);
    // Edges line up in columns; sentences need the room that a proportional font saves.
    m_list->setFont(answer.itemLength > 0 ? fixedFont() : QApplication::font());
    m_list->refresh();
}

} // namespace gridwright
