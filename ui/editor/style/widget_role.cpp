#include "ui/editor/style/widget_role.h"

#include <QStyle>
#include <QVariant>
#include <QWidget>

namespace gridwright {
namespace {

void setForStyle(QWidget& widget, const char* name, int value)
{
    if (widget.property(name).toInt() == value)
        return;
    widget.setProperty(name, value);
    // Qt asks the style about a widget only once, before it is first shown.
    if (widget.testAttribute(Qt::WA_WState_Polished))
        widget.style()->polish(&widget);
    widget.update();
}

} // namespace

void setRole(QWidget& widget, WidgetRole role)
{
    setForStyle(widget, "role", static_cast<int>(role));
}

WidgetRole roleOf(const QWidget* widget)
{
    return widget ? static_cast<WidgetRole>(widget->property("role").toInt()) : WidgetRole::None;
}

void setTrouble(QWidget& widget, bool isTrouble)
{
    setForStyle(widget, "trouble", isTrouble ? 1 : 0);
}

bool showsTrouble(const QWidget& widget)
{
    return widget.property("trouble").toBool();
}

} // namespace gridwright
