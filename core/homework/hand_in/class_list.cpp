#include "core/homework/hand_in/class_list.h"

#include <QHash>
#include <QRegularExpression>

namespace gridwright {

namespace {

QList<ListedPupil> pupilsOfWorksheet(const CsvTable& table, qsizetype identifier)
{
    static const QRegularExpression number("[0-9]+$");
    // While marking is blind, the worksheet has no names.
    const qsizetype fullName = table.columnTitled({"Full name", "Полное имя"});
    QList<ListedPupil> pupils;
    for (qsizetype row = 1; row < table.rowCount(); ++row) {
        const QString name = table.cell(row, fullName).simplified();
        if (const QString id = number.match(table.cell(row, identifier)).captured(); !id.isEmpty())
            pupils << ListedPupil{name.isEmpty() ? table.cell(row, identifier) : name, name, id, row};
    }
    return pupils;
}

QList<ListedPupil> pupilsOfGradebook(const CsvTable& table, qsizetype column, qsizetype secondColumn)
{
    static const QRegularExpression namesakesNumber(R"( \([0-9]+\)$)");
    QList<ListedPupil> pupils;
    for (qsizetype row = 1; row < table.rowCount(); ++row) {
        if (const QString name = (table.cell(row, column) + ' ' + table.cell(row, secondColumn)).simplified();
            !name.isEmpty())
            pupils << ListedPupil{name, QString(name).remove(namesakesNumber), {}, row};
    }
    return pupils;
}

QList<ListedPupil> pupilsOfLines(const CsvTable& table)
{
    static const QRegularExpression numbering(R"(^[0-9]+[.)]?\s+(?=\S))");
    QList<ListedPupil> pupils;
    const qsizetype columns = table.columnCount();
    for (qsizetype row = 0; row < table.rowCount(); ++row) {
        QString name;
        for (qsizetype column = 0; column < columns; ++column)
            name += ' ' + table.cell(row, column);
        name = name.simplified().remove(numbering);
        if (!name.isEmpty())
            pupils << ListedPupil{name, name, {}, row};
    }
    return pupils;
}

void numberNamesakes(QList<ListedPupil>& pupils)
{
    QHash<QString, int> counts;
    for (const ListedPupil& pupil : std::as_const(pupils))
        ++counts[pupil.name];
    QHash<QString, int> numbers;
    for (ListedPupil& pupil : pupils) {
        if (counts[pupil.name] > 1) {
            const QString number = QString::number(++numbers[pupil.name]);
            pupil.name += " (" + (pupil.moodleId.isEmpty() ? number : pupil.moodleId) + ')';
        }
    }
}

} // namespace

Result<ClassList> ClassList::read(const QString& text)
{
    constexpr qsizetype mostLetters = 4 << 20;
    constexpr qsizetype mostPupils = 5000;
    if (text.isEmpty())
        return ClassList();
    if (text.size() > mostLetters || text.contains(QChar::Null))
        return failure(Message::tr(
            "a class list is a text or a CSV file of up to 4 MiB; a spreadsheet has to be saved as CSV"));

    ClassList list{.table = CsvTable(text)};
    if (const qsizetype identifier = list.table.columnTitled({"Identifier", "Идентификатор"});
        identifier >= 0) {
        list.form = Form::MoodleWorksheet;
        list.pupils = pupilsOfWorksheet(list.table, identifier);
    } else if (const qsizetype names = list.table.columnTitled(
                   {"Pupil", "Ученик", "Name", "Full name", "First name", "ФИО", "Имя"});
               names >= 0) {
        list.form = Form::Gradebook;
        list.pupils = pupilsOfGradebook(list.table, names,
                                        list.table.columnTitled({"Last name", "Surname", "Фамилия"}));
        list.nameColumn = names;
    } else {
        list.pupils = pupilsOfLines(list.table);
    }

    if (list.pupils.isEmpty())
        return failure(Message::tr("the class list names nobody"));
    if (list.pupils.size() > mostPupils)
        return failure(Message::tr("the class list has more than %1 names").arg(mostPupils));
    numberNamesakes(list.pupils);
    return list;
}

} // namespace gridwright
