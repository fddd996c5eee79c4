#include "ui/editor/dialogs/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMetaProperty>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>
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

QCheckBox* FormDialog::addCheck(const QString& text, bool isChecked)
{
    auto* check = addField({}, new QCheckBox(text));
    check->setChecked(isChecked);
    connect(check, &QCheckBox::toggled, this, &FormDialog::edited);
    return check;
}

QLineEdit* FormDialog::addText(const QString& label, const QString& text)
{
    auto* field = addField(label, new QLineEdit(text));
    connect(field, &QLineEdit::textChanged, this, &FormDialog::edited);
    return field;
}

QSpinBox* FormDialog::addSeed()
{
    const auto randomSeed = [] { return QRandomGenerator::global()->bounded(100'000); };
    QSpinBox* seed = addNumber(tr("&Seed:"), 0, std::numeric_limits<int>::max(), randomSeed());
    auto* another = addField(" ", new QPushButton(tr("A&nother"), this));
    another->setObjectName("anotherSeed");
    another->setAutoDefault(false);
    connect(another, &QPushButton::clicked, seed, [seed, randomSeed] { seed->setValue(randomSeed()); });
    return seed;
}

void FormDialog::rememberProperty(const QString& key, QWidget& field)
{
    // A choice is kept by its place, because its text changes with the language.
    const auto* choice = qobject_cast<QComboBox*>(&field);
    const char* property = choice ? "currentIndex" : field.metaObject()->userProperty().name();
    if (const QVariant stored = QSettings().value(key); stored.isValid())
        field.setProperty(property, choice ? std::clamp(stored.toInt(), 0, choice->count() - 1) : stored);
    field.setObjectName(key.section('/', -1));
    connect(this, &QDialog::accepted, &field,
            [&field, key, property] { QSettings().setValue(key, field.property(property)); });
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
