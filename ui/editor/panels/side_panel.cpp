#include "ui/editor/panels/side_panel.h"

#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/answer_panel.h"
#include "ui/editor/panels/document_panel.h"
#include "ui/editor/panels/route_panel.h"
#include "ui/editor/panels/text_panel.h"

namespace gridwright {

SidePanel::SidePanel(TabModel& tab, SharedHighlight& highlight)
    : QSplitter(Qt::Vertical),
      m_tab(tab),
      m_text(new TextPanel(tab, highlight)),
      m_answer(new AnswerPanel(tab, highlight))
{
    setAutoFillBackground(true);
    setChildrenCollapsible(false);
    addWidget(m_text);
    addWidget(m_answer);
    connect(&tab, &TabModel::activityChanged, this, &SidePanel::followActivity);
    connect(&tab.preferences(), &Preferences::changed, this, &SidePanel::arrange);
    connect(&tab, &TabModel::changed, this, [this] {
        if (m_isInWallsView != m_tab.isInWallsView() || m_needs != m_tab.activity().panelNeeds()
            || (m_documentPanel && m_documentPanel->isHidden() == wantsDocumentPanel()))
            arrange();
    });
    connect(this, &QSplitter::splitterMoved, this, [this](int position) {
        if (!m_activityPanel && !wantsDocumentPanel())
            m_tab.preferences().change([&](Preferences::Values& values) {
                values.panels.textShare = 1000 * position / (height() - handleWidth());
            });
    });
    followActivity();
}

QString SidePanel::description() const
{
    if (m_activityPanel && !m_activityPanel->accessibleDescription().isEmpty())
        return m_activityPanel->accessibleDescription();
    return (m_isInWallsView ? m_route : m_answer)->accessibleDescription();
}

int SidePanel::neededShare() const
{
    const bool isPresenting = m_tab.preferences().values().isPresenting;
    if (m_tab.activity().panelNeeds().isWide)
        return isPresenting ? 47 : 36;
    return isPresenting ? 34 : 0;
}

void SidePanel::setDocumentPanel(DocumentPanel* panel)
{
    delete std::exchange(m_documentPanel, panel);
    if (panel)
        addWidget(panel);
    arrange();
}

/// It gives way to a hint, to unfinished text and to a maze's codes.
bool SidePanel::wantsDocumentPanel() const
{
    return m_documentPanel && m_tab.isEditing() && !m_tab.editor().state().hint
           && !m_tab.document().entry().draft && (m_tab.kind() != Kind::Maze || m_tab.isInWallsView());
}

void SidePanel::followActivity()
{
    delete std::exchange(m_activityPanel, nullptr);
    m_activityPanel = m_tab.activity().makePanel(this);
    if (m_activityPanel)
        insertWidget(2, m_activityPanel);
    arrange();
    if (m_activityPanel)
        setSizes(m_needs.isTall ? QList{2500, 0, 7500} : QList{4000, 0, 6000});
}

void SidePanel::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    arrange();
}

void SidePanel::arrange()
{
    m_needs = m_tab.activity().panelNeeds();
    const bool isTall = m_activityPanel && m_needs.isTall;
    const bool isLow = isTall && height() < m_activityPanel->minimumSizeHint().height() + 100;
    m_text->setSizePolicy(QSizePolicy::Preferred, isTall ? QSizePolicy::Ignored : QSizePolicy::Preferred);
    m_isInWallsView = m_tab.isInWallsView();
    if (m_isInWallsView && !m_route)
        addWidget(m_route = new RoutePanel(m_tab, this));
    const bool showsDocument = wantsDocumentPanel();
    if (m_documentPanel)
        m_documentPanel->setVisible(showsDocument);
    if (m_route)
        m_route->setVisible(m_isInWallsView && !hasActivityPanel() && !showsDocument);
    m_text->setHidden(m_isInWallsView || showsDocument || isLow || m_needs.replacesText
                      || (isTall && m_tab.preferences().values().isPresenting));
    m_answer->setHidden(m_isInWallsView || showsDocument || hasActivityPanel());
    // Sizes far above the real ones are taken as shares.
    if (const int share = m_tab.preferences().values().panels.textShare; !m_activityPanel)
        setSizes({10 * share, 10 * (1000 - share), 1000, 1000});
}

} // namespace gridwright
