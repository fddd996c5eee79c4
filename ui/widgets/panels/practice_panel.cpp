#include "ui/widgets/panels/practice_panel.h"

#include "ui/model/activities/practice.h"
#include "ui/widgets/panels/panel_parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

namespace gridwright {

PracticePanel::PracticePanel(Practice& practice, QWidget* parent) : QWidget(parent)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 10, 10);
    addIconButton(*addHeading(*layout, tr("Practice")), "close", tr("Stop practising (F8)"), "endActivity");
    const auto addLabel = [layout](const QString& name) {
        auto* label = new QLabel;
        label->setObjectName(name);
        label->setWordWrap(true);
        layout->addWidget(label);
        return label;
    };
    QLabel* instruction = addLabel("instruction");
    auto* check = new QPushButton(tr("Check (F9)"));
    check->setFocusPolicy(Qt::TabFocus);
    layout->addWidget(check);
    QLabel* result = addLabel("result");
    QLabel* score = addLabel("score");
    layout->addStretch();

    const auto refresh = [=, this, &practice] {
        const std::optional<Marking>& marking = practice.marking();
        instruction->setText(practice.instruction());
        result->setVisible(marking.has_value());
        score->setVisible(marking.has_value());
        if (!marking)
            return;
        result->setText(marking->isCorrect() ? tr("Correct") : tr("Not yet"));
        result->setProperty("trouble", !marking->isCorrect());
        style()->polish(result);
        QStringList lines;
        if (!marking->isCorrect())
            lines << tr("Right: %1").arg(marking->right);
        if (marking->wrong > 0)
            lines << tr("Wrong, and crossed: %1").arg(marking->wrong);
        if (marking->missed > 0)
            lines << tr("Missed, and dashed: %1").arg(marking->missed);
        score->setText(lines.join('\n'));
    };
    connect(check, &QPushButton::clicked, &practice, &Practice::mark);
    connect(&practice, &Practice::changed, this, refresh);
    refresh();
}

} // namespace gridwright
