#include "ui/widgets/dialogs/form_dialog.h"

#include <QDialogButtonBox>
#include <QPushButton>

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
    // Not the dialog's minimum width, which would replace the one that its parts need.
    whole->addStrut(260);
    setWindowTitle(title);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::allowOk(bool isAllowed)
{
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isAllowed);
}

bool FormDialog::ask()
{
    // Only now, so that Tab comes to them last.
    layout()->addWidget(m_buttons);
    return exec() == Accepted;
}

} // namespace gridwright
