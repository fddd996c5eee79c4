#include "ui/panels/answer_panel.h"

#include "ui/editor/preferences.h"
#include "ui/editor/workbench.h"
#include "ui/panels/answer_sheet.h"
#include "ui/panels/insight_panel.h"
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

/// Flows a sheet's items into as many columns as fit.
class AnswerList : public VirtualTable {
public:
    AnswerList(const AnswerPanel& panel, Pointing& pointing, const Preferences& preferences)
        : VirtualTable(pointing, preferences), m_panel(panel)
    {
    }

    Size shape() const override { return {columns(), (m_panel.sheet().count() + columns() - 1) / columns()}; }
    QStringList texts(Cell first, int count) const override
    {
        return m_panel.sheet().items(numberOf(first), count);
    }

    std::vector<Cell> litItems() const override
    {
        std::vector<Cell> items;
        for (const int number : m_panel.sheet().itemsAt(spot()))
            items.push_back({number % columns(), number / columns()});
        return items;
    }

protected:
    double itemWidth() const override
    {
        return m_panel.sheet().itemLength > 0 ? m_panel.sheet().itemLength + 2.5 : 200;
    }

    Spot spotOf(Cell item) const override
    {
        return numberOf(item) < m_panel.sheet().count() ? m_panel.sheet().spotOf(numberOf(item)) : Spot{};
    }

private:
    int columns() const { return columnsThatFit(); }
    int numberOf(Cell item) const { return item.y * columns() + item.x; }

    const AnswerPanel& m_panel;
};

} // namespace

AnswerPanel::AnswerPanel(Workbench& bench, Pointing& pointing, QWidget* parent)
    : QWidget(parent),
      m_bench(bench),
      m_document(bench.document()),
      m_preferences(bench.preferences()),
      m_headline(new QLabel),
      m_detail(new QLabel),
      m_warning(new Notice(Notice::Form::Inset)),
      m_list(new AnswerList(*this, pointing, m_preferences))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 10, 10);
    layout->setSpacing(4);
    QBoxLayout* heading = addHeading(*layout, tr("Answer"));
    m_style =
        addChoiceButton(*heading, edgeStyleMenu(bench.preferences(), this), tr("How edges are written"));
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
    auto* insight = new InsightPanel(bench);
    connect(insight, &InsightPanel::commandRequested, this, &AnswerPanel::commandRequested);
    layout->addWidget(insight);
    layout->addWidget(m_warning);
    layout->addWidget(m_list, 1);
    layout->addStretch();

    connect(&bench, &Workbench::changed, this, &AnswerPanel::refresh);
    refresh();
}

AnswerPanel::~AnswerPanel() = default;

const AnswerSheet& AnswerPanel::sheet() const
{
    const std::pair wanted(m_document.revision(), m_preferences.values().answerStyle);
    if (std::exchange(m_sheetIsFor, wanted) != wanted)
        m_sheet = answerSheetOf(m_document.board(), wanted.second);
    return *m_sheet;
}

void AnswerPanel::refresh()
{
    const AnswerSheet& answer = sheet();
    const bool isHidden = m_bench.hidesAnswer();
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
