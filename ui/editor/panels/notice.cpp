#include "ui/editor/panels/notice.h"

#include "ui/editor/panels/parts.h"
#include "ui/editor/tools/toolset.h"
#include "ui/paint/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace gridwright {

Notice::Notice(Form form, QWidget* parent) : QFrame(parent), m_label(new QLabel), m_icon(new QAction(this))
{
    setRole(*this, WidgetRole::Notice);
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setFocusPolicy(Qt::NoFocus);
    m_label->setMinimumWidth(1);

    // The icon is on a button, because a label would not draw it afresh for each theme and screen.
    auto* icon = new QToolButton;
    icon->setDefaultAction(m_icon);
    icon->setAttribute(Qt::WA_TransparentForMouseEvents);
    icon->setFocusPolicy(Qt::NoFocus);

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(7, 4, 7, form == Form::Banner ? 4 : 7);
    whole->setSpacing(3);
    auto* line = new QHBoxLayout;
    whole->addLayout(line);
    line->addWidget(icon);
    line->addWidget(m_label, 1);
    auto* row = new QHBoxLayout;
    (form == Form::Banner ? static_cast<QBoxLayout*>(line) : whole)->addLayout(row);
    for (int index = 0; QPushButton * &button : m_buttons) {
        button = new QPushButton;
        setRole(*button, WidgetRole::Command);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, own = index++] {
            // It runs from the event loop, because it may delete this notice.
            QTimer::singleShot(0, this, m_choices.at(own).act);
            dismiss();
        });
        row->addWidget(button);
    }
    if (form == Form::Banner) {
        auto* close = new QToolButton;
        close->setIcon(themedIcon("close"));
        close->setToolTip(tr("Dismiss"));
        close->setAccessibleName(close->toolTip());
        connect(close, &QToolButton::clicked, this, &Notice::dismiss);
        line->addWidget(close);
    }
    hide();
}

void Notice::say(Tone tone, const QString& text, const QList<Choice>& choices)
{
    Q_ASSERT(choices.size() <= std::ssize(m_buttons));
    m_choices = choices;
    for (int index = 0; QPushButton * button : m_buttons) {
        button->setText(choices.value(index).text);
        button->setVisible(index++ < choices.size());
    }
    m_icon->setText(tone == Tone::Trouble ? tr("Warning") : tr("Note"));

    m_label->setText(text);
    m_icon->setIcon(themedIcon(tone == Tone::Trouble ? "warning" : "info"));
    setTrouble(*this, tone == Tone::Trouble);
    show();
}

void Notice::follow(Tone tone, const Remark& remark)
{
    const Choice choice{remark.buttonText, [this, id = remark.commandId] { triggerAction(*this, id); }};
    if (remark.text.isEmpty())
        dismiss();
    else if (remark.text != m_label->text())
        say(tone, remark.text, choice.text.isEmpty() ? QList<Choice>() : QList{choice});
}

void Notice::dismiss()
{
    m_label->clear();
    hide();
}

QString Notice::text() const
{
    return m_label->text();
}

} // namespace gridwright
