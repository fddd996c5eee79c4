#include "ui/editor/panels/contest_checklist.h"

#include "core/support/messages.h"
#include "ui/editor/panels/parts.h"

#include <QGridLayout>
#include <QLabel>

namespace gridwright {

ContestChecklist::ContestChecklist(QWidget* parent)
    : QWidget(parent), m_summary(makeLabel("contestSummary", WidgetRole::Heading))
{
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 8, 0, 4);
    layout->setVerticalSpacing(3);
    layout->setColumnStretch(1, 1);
    layout->addWidget(m_summary, 0, 0, 1, 2);
    for (int row = 1; const ContestRule rule : allContestRules) {
        m_signs << makeLabel({}, WidgetRole::Sign);
        m_rules << makeLabel(toQString(ruleName(rule)));
        m_rules.back()->setText(capitalised(toQString(describe(rule))));
        layout->addWidget(m_signs.back(), row, 0, Qt::AlignTop);
        layout->addWidget(m_rules.back(), row++, 1);
    }
}

void ContestChecklist::follow(const std::vector<Breach>& breaches)
{
    m_summary->setText(breaches.empty()
                           ? tr("All contest rules are kept")
                           : tr("%n contest rule(s) broken", nullptr, static_cast<int>(breaches.size())));
    setTrouble(*m_summary, !breaches.empty());
    for (qsizetype row = 0; const ContestRule rule : allContestRules) {
        const bool isBroken = std::ranges::count(breaches, rule, &Breach::rule) > 0;
        m_signs[row]->setText(isBroken ? "✗" : "✓");
        m_signs[row]->setAccessibleName(isBroken ? tr("broken") : tr("kept"));
        setTrouble(*m_signs[row], isBroken);
        setTrouble(*m_rules[row++], isBroken);
    }
}

} // namespace gridwright
