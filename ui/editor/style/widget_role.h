#pragma once

class QWidget;

namespace gridwright {

/// What a widget is for. The style chooses its font, colours and frame by this.
enum class WidgetRole {
    None,
    // These are for labels, and `Quiet` is for tool buttons too.
    Quiet,
    Heading,
    Title,
    /// The answer or the result, which is the largest text of a panel.
    Headline,
    /// A heading that becomes a headline when it tells of trouble.
    Verdict,
    Sign,
    Variables,
    // These are for frames.
    Card,
    /// It shows a sheet of paper on a darker ground.
    Preview,
    /// It has no frame of its own unless it has the focus.
    Findings,
    Notice,
    // These are for buttons.
    Command,
    /// It opens a group of tools, one of which is chosen.
    ChosenGroup,
    PaletteButton,
    ViewSwitch,
    CloseTab,
    StartChoice,
    StartPicture,
    /// An item view with wide gaps between its columns.
    Table,
};

void setRole(QWidget& widget, WidgetRole role);
/// The widget may be null, as it may in any call of a style.
WidgetRole roleOf(const QWidget* widget);

/// Gives a label or a notice the colours of trouble, or takes them away.
void setTrouble(QWidget& widget, bool isTrouble);
bool showsTrouble(const QWidget& widget);

} // namespace gridwright
