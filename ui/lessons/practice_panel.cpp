#include "ui/editor/panels/parts.h"
#include "ui/lessons/practice.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace gridwright {

/// Shows a practice's instruction, the button that checks the attempt, and the result.
class PracticePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PracticePanel)

public:
    PracticePanel(Practice& practice, QWidget* parent);
};

PracticePanel::PracticePanel(Practice& practice, QWidget* parent) : QWidget(parent)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 10, 10);
    addIconButton(*addHeading(*layout, tr("Practice")), "close", tr("Stop practising (F8)"), "endActivity");
    QLabel* instruction = makeLabel("instruction");
    auto* check = new QPushButton(tr("Check (F9)"));
    check->setFocusPolicy(Qt::TabFocus);
    QLabel* result = makeLabel("result", WidgetRole::Headline);
    QLabel* score = makeLabel("score");
    for (QWidget* part : std::initializer_list<QWidget*>{instruction, check, result, score})
        layout->addWidget(part);
    layout->addStretch();

    const auto refresh = [=, this, &practice] {
        const std::optional<Marking>& marking = practice.marking();
        instruction->setText(practice.instruction());
        setAccessibleDescription(instruction->text());
        result->setVisible(marking.has_value());
        score->setVisible(marking.has_value());
        if (!marking)
            return;
        result->setText(marking->isCorrect() ? tr("Correct") : tr("Not yet"));
        setTrouble(*result, !marking->isCorrect());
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

QWidget* Practice::makePanel(QWidget* parent)
{
    return new PracticePanel(*this, parent);
}

} // namespace gridwright
