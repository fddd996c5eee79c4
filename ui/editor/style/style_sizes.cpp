#include "ui/editor/style/style.h"
#include "ui/editor/style/widget_role.h"

#include <QStyleOption>

#include <algorithm>

namespace gridwright {
namespace {

constexpr int shortestScrollHandle = 28;

/// The bar has no arrows, so its handle moves along its whole length.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    const bool isUpright = bar.orientation == Qt::Vertical;
    const int whole = isUpright ? bar.rect.height() : bar.rect.width();
    const qint64 total = qint64{bar.maximum} - bar.minimum + bar.pageStep;
    const auto share = static_cast<int>(total > 0 ? qint64{whole} * bar.pageStep / total : whole);
    const int length = std::min(std::max(share, shortestScrollHandle), whole);
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      whole - length, bar.upsideDown);
    const auto stretch = [&](int from, int to) {
        return isUpright ? QRect(0, from, bar.rect.width(), to - from)
                         : QRect(from, 0, to - from, bar.rect.height());
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove: return stretch(0, whole);
    case QStyle::SC_ScrollBarSubPage: return stretch(0, start);
    case QStyle::SC_ScrollBarSlider: return stretch(start, start + length);
    case QStyle::SC_ScrollBarAddPage: return stretch(start + length, whole);
    default: return {};
    }
}

QSize paddingOfToolButton(WidgetRole role, int usual)
{
    switch (role) {
    case WidgetRole::CloseTab: return {3, 3};
    case WidgetRole::ViewSwitch: return {12, 4};
    case WidgetRole::StartChoice: return {10, 18};
    case WidgetRole::StartPicture: return {10, 10};
    default: return {usual, usual};
    }
}

} // namespace

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent: return 14;
    case PM_ScrollBarSliderMin: return shortestScrollHandle;
    case PM_ToolBarItemSpacing: return 1;
    case PM_ToolBarSeparatorExtent: return 13;
    case PM_ToolBarExtensionExtent: return 20;
    case PM_ToolBarFrameWidth: return 0;
    case PM_ToolBarItemMargin: return 3;
    case PM_TabBarTabVSpace: return 13;
    case PM_TabBarBaseOverlap:
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
        const bool hasArrow = button->features.testFlag(QStyleOptionToolButton::HasMenu);
        return contents + 2 * paddingOfToolButton(roleOf(widget), buttonPadding)
               + QSize(hasArrow ? menuArrowWidth : 0, 0);
    }
    if (type == CT_PushButton && roleOf(widget) == WidgetRole::Command)
        return contents + QSize(26, 10);
    const bool hasGap = type == CT_ItemViewItem && roleOf(widget) == WidgetRole::Table;
    return QProxyStyle::sizeFromContents(type, option, contents, widget) + QSize(hasGap ? 16 : 0, 0);
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    if (element == SE_ShapedFrameContents) {
        switch (roleOf(widget)) {
        case WidgetRole::Card: return option->rect.adjusted(3, 3, -3, -3);
        case WidgetRole::Preview: return option->rect.adjusted(6, 6, -6, -6);
        case WidgetRole::Findings: return option->rect.adjusted(2, 2, -2, -2);
        case WidgetRole::Notice: return option->rect.adjusted(3, 0, 0, 0);
        default: break;
        }
    }
    // The pages of tabs have no frame around them.
    return QProxyStyle::subElementRect(element == SE_TabWidgetTabContents ? SE_TabWidgetTabPane : element,
                                       option, widget);
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const
{
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    return control == CC_ScrollBar && bar ? scrollBarPart(*bar, part)
                                          : QProxyStyle::subControlRect(control, option, part, widget);
}

} // namespace gridwright
