#pragma once

#include <QFrame>

#include <array>
#include <functional>

class QLabel;
class QPushButton;

namespace gridwright {

/// A message that shows in place, with the buttons that deal with it. It is hidden while it has nothing to
/// say.
class Notice : public QFrame {
    Q_OBJECT

public:
    enum class Tone { Information, Trouble };
    /// A banner is one wide line that can be closed; an inset is narrow and goes when its cause goes.
    enum class Form { Banner, Inset };

    struct Choice {
        QString text;
        std::function<void()> act;
    };

    explicit Notice(Form form, QWidget* parent = nullptr);

    /// With two choices at most.
    void say(Tone tone, const QString& text, const QList<Choice>& choices = {});
    /// For what is worked out again and again: an empty text dismisses, and an unchanged one does nothing.
    void follow(Tone tone, const QString& text, const Choice& choice);
    void dismiss();
    /// Empty while it is dismissed.
    QString text() const;

private:
    QLabel* m_label;
    QAction* m_icon;
    /// Made beforehand, so that Tab comes to them where they stand.
    std::array<QPushButton*, 2> m_buttons{};
    QList<Choice> m_choices;
};

} // namespace gridwright
