#include "ui/homework/dialog_fields.h"

namespace gridwright {

QLabel* nameLabel(const QString& name)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(label->fontMetrics().elidedText(name, Qt::ElideMiddle, 350));
    return label;
}

QLabel* sentenceLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QPlainTextEdit* longTextField(const QString& text)
{
    auto* field = new QPlainTextEdit(text);
    field->setTabChangesFocus(true);
    field->setFixedHeight(6 * field->fontMetrics().lineSpacing());
    field->setMinimumWidth(40 * field->fontMetrics().averageCharWidth());
    return field;
}

} // namespace gridwright
