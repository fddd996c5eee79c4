#include "ui/window/status_line.h"

#include "ui/editor/board/grid_view.h"
#include "ui/editor/style/widget_role.h"
#include "ui/editor/tab_view.h"

#include <QLabel>

namespace gridwright {

StatusLine::StatusLine(const TabView& tabs, QWidget* parent)
    : QStatusBar(parent), m_tabs(tabs), m_hint(new QLabel), m_facts(new QLabel)
{
    constexpr int announcementMs = 4000;
    setSizeGripEnabled(false);
    m_hint->setObjectName("hint");
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setRole(*m_facts, WidgetRole::Quiet);
    for (QLabel* label : {m_hint, m_facts})
        label->setContentsMargins(8, 1, 8, 1);
    addWidget(m_hint, 1);
    addPermanentWidget(m_facts);

    // Qt hides it under a message only while the bar is shown, which in a presentation it is not.
    connect(this, &QStatusBar::messageChanged, m_hint,
            [this](const QString& message) { m_hint->setVisible(message.isEmpty()); });
    connect(&tabs.workspace(), &Workspace::currentChanged, this, &QStatusBar::clearMessage);
    connect(&tabs.workspace(), &Workspace::changed, this, &StatusLine::refresh);
    connect(&tabs, &TabView::pageAdded, this, [this](const TabPage& page) {
        connect(&page.view(), &GridView::hintChanged, this, &StatusLine::refresh);
        connect(&page.tab(), &TabModel::announced, this,
                [this](const QString& text) { showMessage(text, announcementMs); });
    });
}

void StatusLine::refresh()
{
    if (m_tabs.count() == 0)
        return;
    const TabPage& page = *static_cast<const TabPage*>(m_tabs.currentWidget());
    const Size size = sizeOf(page.document().board());
    m_hint->setText(page.view().hint());
    QStringList facts;
    // Large type leaves room for little beside the hint.
    const bool isBrief = page.tab().preferences().values().isPresenting;
    if (const Format* format = page.document().file().format; format && !isBrief)
        facts << toQString(format->title);
    if (page.document().count() > 1)
        facts << tr("%L1 of %L2").arg(page.document().currentIndex() + 1).arg(page.document().count());
    const auto* maze = std::get_if<Maze>(&page.document().board());
    if (!isBrief)
        facts << (maze && maze->grid().isRound() ? tr("Rings: %1").arg(size.height)
                                                 : QString("%1 × %2").arg(size.width).arg(size.height))
              << tr("%1 %").arg(page.view().zoomPercent());
    m_facts->setText(facts.join("     "));
}

} // namespace gridwright
