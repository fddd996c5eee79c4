#include "ui/editor/style/style.h"
#include "ui/editor/style/widget_role.h"
#include "ui/paint/theme.h"

#include <QMenu>
#include <QPainter>
#include <QSplitter>
#include <QStyleOption>
#include <QTabBar>
#include <QTabWidget>

namespace gridwright {
namespace {

/// A rounded rectangle. An invalid colour is left out.
struct Plate {
    QColor fill{};
    QColor edge{};
    int edgeWidth = 1;
    int radius = 5;
};

void drawPlate(QPainter& painter, const QRect& rect, const Plate& plate)
{
    if (!plate.fill.isValid() && !plate.edge.isValid())
        return;
    const double inset = plate.edge.isValid() ? plate.edgeWidth / 2.0 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(plate.edge.isValid() ? QPen(plate.edge, plate.edgeWidth) : Qt::NoPen);
    painter.setBrush(plate.fill.isValid() ? QBrush(plate.fill) : Qt::NoBrush);
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), plate.radius, plate.radius);
    painter.restore();
}

QColor chosenGround(const Theme& theme)
{
    return mixed(theme.paper, theme.graph, 0.15F);
}

bool isPointedAt(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_Enabled | QStyle::State_MouseOver);
}

bool hasFocus(const QStyleOption& option)
{
    return option.state.testFlag(QStyle::State_HasFocus);
}

Plate plateOfToolButton(const QStyleOption& option, const QWidget* widget, const Theme& theme)
{
    const WidgetRole role = roleOf(widget);
    const bool isOn = option.state.testFlag(QStyle::State_On) || role == WidgetRole::ChosenGroup;
    const bool isPressed = option.state.testFlag(QStyle::State_Sunken);
    const bool isLit = isPointedAt(option) || hasFocus(option);
    // A picture has the paper's colour behind it, so only its frame lights up.
    if (role == WidgetRole::StartPicture)
        return {QColor(), isLit ? theme.graph : theme.grid, isLit ? 2 : 1, 8};
    if (role == WidgetRole::StartChoice)
        return {isLit ? chosenGround(theme) : theme.shade, isLit ? theme.graph : theme.grid, 1, 8};
    if (role == WidgetRole::PaletteButton) {
        if (isOn || isPressed)
            return {chosenGround(theme), theme.graph, 2};
        return {theme.shade, isPointedAt(option) ? theme.quietInk : theme.grid};
    }

    Plate plate;
    if (isOn)
        plate = {chosenGround(theme), theme.graph};
    else if (isPointedAt(option) || isPressed)
        plate.fill = theme.grid;
    else if (role != WidgetRole::CloseTab && widget && qobject_cast<QTabBar*>(widget->parent()))
        plate.fill = theme.shade; // the buttons that scroll the tabs lie over them
    if (hasFocus(option))
        plate.edge = theme.ink;
    return plate;
}

Plate plateOfCommand(const QStyleOption& option, const Theme& theme)
{
    if (!option.state.testFlag(QStyle::State_Enabled))
        return {theme.paper, theme.grid};
    return {theme.paper, isPointedAt(option) || hasFocus(option) ? theme.graph : theme.quietInk,
            hasFocus(option) ? 2 : 1};
}

/// Returns false if the widget has no role for a frame.
bool drawFrameOfRole(QPainter& painter, const QStyleOption& option, const QWidget* widget, const Theme& theme)
{
    switch (roleOf(widget)) {
    case WidgetRole::Card:
        drawPlate(painter, option.rect,
                  {theme.paper, hasFocus(option) ? theme.graph : theme.grid, hasFocus(option) ? 2 : 1, 6});
        return true;
    case WidgetRole::Preview: drawPlate(painter, option.rect, {theme.grid, {}, 1, 6}); return true;
    case WidgetRole::Findings:
        drawPlate(painter, option.rect, {{}, hasFocus(option) ? theme.graph : QColor(), 2, 6});
        return true;
    case WidgetRole::Notice: {
        const QColor colour = showsTrouble(*widget) ? theme.trouble : theme.graph;
        painter.fillRect(option.rect, mixed(theme.paper, colour, 0.13F));
        painter.fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), colour);
        return true;
    }
    default: return false;
    }
}

void drawMenuArrow(QPainter& painter, QPointF centre, const QColor& colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{-3.5, -1.5}, {3.5, -1.5}, {0, 2.5}}).translated(centre));
    painter.restore();
}

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const QRect rect = option->rect;
    switch (element) {
    case PE_FrameStatusBarItem:
    case PE_FrameTabWidget:
    case PE_FrameTabBarBase: return;
    case PE_PanelStatusBar: painter->fillRect(rect.x(), rect.y(), rect.width(), 1, m_theme.grid); return;
    case PE_IndicatorToolBarSeparator:
        painter->fillRect(rect.center().x(), rect.y() + 5, 1, rect.height() - 10, m_theme.grid);
        return;
    case PE_Widget: {
        // The ground of the tabs goes on past the last of them, as far as their widget does.
        const auto* tabs = qobject_cast<const QTabWidget*>(widget);
        if (const QTabBar* bar = tabs ? tabs->tabBar() : qobject_cast<const QTabBar*>(widget);
            bar && !bar->isHidden())
            painter->fillRect(0, 0, rect.width(), bar->height(), mixed(m_theme.shade, m_theme.grid, 0.5F));
        return;
    }
    case PE_PanelMenu:
        // Fusion's own outline is lost in the dark theme, where the menu would run into the board.
        painter->fillRect(rect, m_theme.paper);
        drawPlate(*painter, rect, {{}, mixed(m_theme.grid, m_theme.quietInk, 0.4F), 1, 0});
        return;
    case PE_IndicatorCheckBox:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion's own outline is darker than the window, and so lost in the dark theme.
        if (option->state.testFlag(State_Enabled)
            && !option->state.testFlags(State_HasFocus | State_KeyboardFocusChange))
            drawPlate(*painter, rect, {{}, m_theme.quietInk, 1, 0});
        return;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const bool isSelected = option->state.testFlag(State_Selected);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);

    if (element == CE_ToolBar || element == CE_MenuBarEmptyArea
        || (element == CE_Splitter && qobject_cast<const QSplitter*>(widget))) {
        painter->fillRect(option->rect, m_theme.shade);
    } else if (element == CE_MenuBarItem) {
        painter->fillRect(option->rect, isSelected ? m_theme.grid : m_theme.shade);
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): Fusion would paint its own ground again.
        QCommonStyle::drawControl(element, option, painter, widget);
    } else if (element == CE_MenuItem && item && qobject_cast<const QMenu*>(widget)) {
        QStyleOptionMenuItem pale = *item;
        pale.palette.setColor(QPalette::Highlight, chosenGround(m_theme));
        pale.palette.setColor(QPalette::HighlightedText, m_theme.ink);
        QProxyStyle::drawControl(element, &pale, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        // The lower corners fall outside the bar, so only the upper ones look round.
        drawPlate(*painter, option->rect.adjusted(0, 3, 0, 6),
                  {isSelected ? m_theme.paper : QColor(), {}, 1, 6});
    } else if (element == CE_TabBarTabLabel && tab) {
        QStyleOptionTab label = *tab;
        label.rect.translate(0, 1);
        label.palette.setColor(QPalette::WindowText,
                               isSelected || isPointedAt(label) ? m_theme.ink : m_theme.quietInk);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_PushButton && button && roleOf(widget) == WidgetRole::Command) {
        const Plate plate = plateOfCommand(*option, m_theme);
        drawPlate(*painter, option->rect, plate);
        QStyleOptionButton label = *button;
        if (plate.edge == m_theme.graph)
            label.palette.setColor(QPalette::ButtonText, m_theme.graph);
        QProxyStyle::drawControl(CE_PushButtonLabel, &label, painter, widget);
    } else if (element != CE_ShapedFrame || !drawFrameOfRole(*painter, *option, widget, m_theme)) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
        drawToolButton(*button, *painter, widget);
    } else if (control == CC_ScrollBar) {
        const bool isHeld = option->activeSubControls.testFlag(SC_ScrollBarSlider)
                            && option->state.testAnyFlags(State_MouseOver | State_Sunken);
        painter->fillRect(option->rect, m_theme.shade);
        painter->fillRect(subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3),
                          isHeld ? m_theme.quietInk : mixed(m_theme.shade, m_theme.quietInk, 0.65F));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void Style::drawToolButton(QStyleOptionToolButton button, QPainter& painter, const QWidget* widget) const
{
    drawPlate(painter, button.rect, plateOfToolButton(button, widget, m_theme));
    if (roleOf(widget) == WidgetRole::Quiet && button.state.testFlag(State_Enabled))
        button.palette.setColor(QPalette::ButtonText, m_theme.quietInk);
    if (button.features.testFlag(QStyleOptionToolButton::HasMenu)) {
        button.rect.adjust(0, 0, -menuArrowWidth, 0);
        drawMenuArrow(painter, QPointF(button.rect.right() + 3, QRectF(button.rect).center().y()),
                      button.palette.buttonText().color());
    }
    if (button.toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
        button.rect.adjust(buttonPadding, 0, 0, 0);
    } else if (button.toolButtonStyle == Qt::ToolButtonTextUnderIcon) {
        const int spare = button.rect.height() - button.iconSize.height() - button.fontMetrics.height() - 6;
        button.rect.adjust(0, spare / 2, 0, -spare / 2);
    }
    QProxyStyle::drawControl(CE_ToolButtonLabel, &button, &painter, widget);
}

} // namespace gridwright
