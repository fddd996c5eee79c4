#include "ui/editor/view_switch.h"

#include "ui/editor/model/workspace.h"
#include "ui/editor/panels/parts.h"

#include <QBoxLayout>
#include <QToolButton>

namespace gridwright {

ViewSwitch::ViewSwitch(Workspace& workspace, QWidget* parent) : QWidget(parent)
{
    setObjectName("viewSwitch");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 2, 6, 2);
    row->setSpacing(2);
    for (const bool isWallsView : {false, true}) {
        QToolButton* button =
            addHeadingButton(*row, isWallsView ? tr("Walls and Route") : tr("Codes and Graph"),
                             isWallsView ? tr("The maze as it is printed, with its difficulty (F3)")
                                         : tr("The maze with its strings and edges (F3)"));
        setRole(*button, WidgetRole::ViewSwitch);
        button->setCheckable(true);
        const auto follow = [=, &workspace] {
            button->setVisible(workspace.current().mayChangeView());
            button->setChecked(workspace.current().isInWallsView() == isWallsView);
        };
        connect(&workspace, &Workspace::changed, button, follow);
        connect(button, &QToolButton::clicked, button, [=] {
            triggerAction(*button, isWallsView ? "wallsView" : "codesView");
            follow();
        });
    }
}

} // namespace gridwright
