#include "ui/editor/form_dialog.h"

#include <QDialogButtonBox>

namespace gridwright {

FormDialog::FormDialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_beside(new QVBoxLayout), m_form(new QFormLayout)
{
    auto* row = new QHBoxLayout;
    row->addLayout(m_beside);
    row->addLayout(m_form, 1);
    (new QVBoxLayout(this))->addLayout(row);
    setWindowTitle(title);
    setMinimumWidth(280);
}

bool FormDialog::ask()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    layout()->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return exec() == Accepted;
}

} // namespace gridwright
