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
    for (const bool isDesign : {true, false}) {
        QToolButton* button = addHeadingButton(*row, isDesign ? tr("Design") : tr("Exercise"),
                                               isDesign ? tr("Walls, route and difficulty (F3)")
                                                        : tr("Codes, graph and answer (F3)"));
        setRole(*button, WidgetRole::ViewSwitch);
        button->setCheckable(true);
        const auto follow = [=, &workspace] {
            button->setVisible(workspace.current().mayDesign());
            button->setChecked(workspace.current().isDesigning() == isDesign);
        };
        connect(&workspace, &Workspace::changed, button, follow);
        connect(button, &QToolButton::clicked, button, [=, &workspace] {
            if (workspace.current().isDesigning() != isDesign)
                triggerAction(*button, "design");
            follow();
        });
    }
}

} // namespace gridwright
