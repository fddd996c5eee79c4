#include "ui/editor/style/style.h"

#include "ui/editor/style/widget_role.h"
#include "ui/paint/icons.h"
#include "ui/paint/theme.h"

#include <QApplication>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>

#include <optional>

namespace gridwright {
namespace {

/// Fusion has no use for this role, so it carries the colour of text that tells of trouble.
constexpr QPalette::ColorRole troubleTextRole = QPalette::BrightText;

/// The font has only what the role decides, so the rest follows the application's font.
std::optional<QFont> fontFor(const QWidget& widget, double typeScale)
{
    const auto fontOf = [](QFont::Weight weight, double points = 0) {
        QFont font;
        font.setWeight(weight);
        if (points > 0)
            font.setPointSize(qRound(points));
        return font;
    };
    const double headline = 20 * typeScale;
    switch (roleOf(&widget)) {
    case WidgetRole::Heading:
    case WidgetRole::Sign: return fontOf(QFont::Bold);
    case WidgetRole::Title:
    case WidgetRole::Headline: return fontOf(QFont::Bold, headline);
    case WidgetRole::Verdict: return fontOf(QFont::Bold, showsTrouble(widget) ? headline : 0);
    case WidgetRole::Variables: return fontOf(QFont::Bold, 11 * typeScale);
    case WidgetRole::PaletteButton: return fontOf(QFont::Normal, 14);
    case WidgetRole::StartPicture: return fontOf(QFont::Normal, 13);
    default: return std::nullopt;
    }
}

QPalette::ColorRole textRoleFor(const QLabel& label)
{
    if (showsTrouble(label))
        return troubleTextRole;
    switch (roleOf(&label)) {
    case WidgetRole::Quiet: return QPalette::PlaceholderText;
    case WidgetRole::Headline:
    case WidgetRole::Sign:
    case WidgetRole::Variables: return QPalette::Link;
    default: return QPalette::WindowText;
    }
}

} // namespace

Style::Style(const Theme& theme, double typeScale)
    : QProxyStyle("Fusion"), m_theme(theme), m_typeScale(typeScale)
{
}

bool Style::isFor(const Theme& theme, double typeScale) const
{
    return &theme == &m_theme && qFuzzyCompare(typeScale, m_typeScale);
}

QPalette Style::standardPalette() const
{
    QPalette palette(m_theme.shade, m_theme.shade);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, m_theme.ink);
        palette.setColor(QPalette::Disabled, role, mixed(m_theme.shade, m_theme.ink, 0.4F));
    }
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase, QPalette::HighlightedText})
        palette.setColor(role, m_theme.paper);
    palette.setColor(QPalette::AlternateBase, m_theme.shade);
    palette.setColor(QPalette::PlaceholderText, m_theme.quietInk);
    palette.setColor(QPalette::Highlight, m_theme.graph);
    palette.setColor(QPalette::Link, m_theme.graph);
    palette.setColor(troubleTextRole, m_theme.troubleText);
    return palette;
}

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    // Qt's own is black in the dark theme too, and loads every image plugin before the first frame.
    return icon == SP_ToolBarHorizontalExtensionButton ? themedIcon("more")
                                                       : QProxyStyle::standardIcon(icon, option, widget);
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* data) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0
                                                       : QProxyStyle::styleHint(hint, option, widget, data);
}

void Style::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (const std::optional<QFont> font = fontFor(*widget, m_typeScale))
        widget->setFont(*font);
    // A label that is a window is a tool tip, which has its own colours.
    if (auto* label = qobject_cast<QLabel*>(widget); label && !label->isWindow())
        label->setForegroundRole(textRoleFor(*label));
    if (qobject_cast<QTabBar*>(widget))
        widget->setAttribute(Qt::WA_Hover);
    if (qobject_cast<QTabBar*>(widget) || qobject_cast<QTabWidget*>(widget))
        widget->setAttribute(Qt::WA_StyledBackground);
}

void applyTheme(const Theme& theme, double typeScale)
{
    static const QFont usual = QApplication::font();
    if (const auto* old = dynamic_cast<const Style*>(QApplication::style());
        old && old->isFor(theme, typeScale))
        return;

    QFont font = usual;
    font.setPointSizeF(usual.pointSizeF() * typeScale);
    if (font != QApplication::font())
        QApplication::setFont(font);
    QApplication::setStyle(new Style(theme, typeScale));
    QApplication::setPalette(QApplication::style()->standardPalette());
}

} // namespace gridwright
