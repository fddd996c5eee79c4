#include "ui/window/status_line.h"

#include "ui/editor/grid_view.h"
#include "ui/model/preferences.h"
#include "ui/support/messages.h"
#include "ui/workspace/workspace.h"

#include <QLabel>

namespace gridwright {

StatusLine::StatusLine(const Workspace& workspace, QWidget* parent)
    : QStatusBar(parent), m_workspace(workspace), m_hint(new QLabel), m_facts(new QLabel)
{
    constexpr int announcementMs = 4000;
    setSizeGripEnabled(false);
    m_hint->setObjectName("hint");
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_facts->setProperty("role", "quiet");
    addWidget(m_hint, 1);
    addPermanentWidget(m_facts);

    // Qt hides it under a message only while the bar is shown, which in a presentation it is not.
    connect(this, &QStatusBar::messageChanged, m_hint,
            [this](const QString& message) { m_hint->setVisible(message.isEmpty()); });
    connect(&workspace, &Workspace::currentChanged, this, &QStatusBar::clearMessage);
    connect(&workspace, &Workspace::viewChanged, this, &StatusLine::refresh);
    connect(&workspace, &Workspace::stateChanged, this, &StatusLine::refresh);
    connect(&workspace.preferences(), &Preferences::changed, this, &StatusLine::refresh);
    connect(&workspace, &Workspace::announced, this,
            [this](const QString& text) { showMessage(text, announcementMs); });
}

void StatusLine::refresh()
{
    const DocumentPage& page = m_workspace.page();
    const Size size = sizeOf(page.document().board());
    m_hint->setText(page.view().hint());
    QStringList facts;
    // Large type leaves room for little beside the hint.
    const bool isBrief = page.preferences().values().isPresenting;
    if (const Format* format = page.document().file().format; format && !isBrief)
        facts << toQString(format->title);
    if (page.document().count() > 1)
        facts << tr("%L1 of %L2").arg(page.document().currentIndex() + 1).arg(page.document().count());
    if (!isBrief)
        facts << QString("%1 × %2").arg(size.width).arg(size.height)
              << tr("%1 %").arg(page.view().zoomPercent());
    m_facts->setText(facts.join("     "));
}

} // namespace gridwright
