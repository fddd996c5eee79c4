#include "ui/widgets/dialogs/form_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSpinBox>

namespace gridwright {

FormDialog::FormDialog(const QString& title, QWidget* parent)
    : QDialog(parent),
      m_beside(new QVBoxLayout),
      m_form(new QFormLayout),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    auto* row = new QHBoxLayout;
    row->addLayout(m_beside);
    row->addLayout(m_form, 1);
    auto* whole = new QVBoxLayout(this);
    whole->addLayout(row);
    // A strut is used because a minimum width would replace the one that the parts need.
    whole->addStrut(260);
    setWindowTitle(title);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QComboBox* FormDialog::addChoice(const QString& label, const QStringList& choices)
{
    auto* choice = addField(label, new QComboBox);
    choice->addItems(choices);
    connect(choice, &QComboBox::currentIndexChanged, this, &FormDialog::edited);
    return choice;
}

QSpinBox* FormDialog::addNumber(const QString& label, int least, int most, int value)
{
    auto* number = addField(label, new QSpinBox);
    number->setRange(least, most);
    number->setValue(value);
    connect(number, &QSpinBox::valueChanged, this, &FormDialog::edited);
    return number;
}

void FormDialog::allowOk(bool isAllowed)
{
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isAllowed);
}

bool FormDialog::ask()
{
    // The buttons are added last, so that Tab comes to them last.
    layout()->addWidget(m_buttons);
    return exec() == Accepted;
}

} // namespace gridwright
