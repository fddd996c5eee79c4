#pragma once

#include <QFrame>

#include <functional>

class QBoxLayout;
class QLabel;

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

    void say(Tone tone, const QString& text, const QList<Choice>& choices = {});
    void dismiss();
    /// Empty while it is dismissed.
    QString text() const;

private:
    QLabel* m_label;
    QAction* m_icon;
    QBoxLayout* m_buttons;
};

} // namespace gridwright
