#pragma once

#include <QFrame>

#include <array>
#include <functional>

class QLabel;
class QPushButton;

namespace gridwright {

struct Remark;

/// A message shown in place, with the buttons that deal with it. It is hidden while it is empty.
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

    /// Shows a message with up to two choices.
    void say(Tone tone, const QString& text, const QList<Choice>& choices = {});
    /// Shows a remark that is refreshed often. An empty one hides the notice, and the same one does nothing.
    void follow(Tone tone, const Remark& remark);
    void dismiss();
    /// Returns an empty text while the notice is hidden.
    QString text() const;

private:
    QLabel* m_label;
    QAction* m_icon;
    /// They are made in advance, so that they have their place in the tab order.
    std::array<QPushButton*, 2> m_buttons{};
    QList<Choice> m_choices;
};

} // namespace gridwright
