#include "base/files.h"
#include "fuzz/fuzzing.h"
#include "project/project.h"
#include "support/format_one.h"
#include "teams/team_store.h"

using namespace earmark;
using namespace earmark::test;

namespace {

struct SoundProject {
    SoundProject()
    {
        Database database(scratchPath("sound"), true);
        database.runScript(projectOfFormatOne);
        database.forEachRow(
            "SELECT format('UPDATE OR IGNORE %s SET %s = ?', tables.name, columns.name) "
            "FROM sqlite_master tables, pragma_table_info(tables.name) columns WHERE tables.type = 'table'",
            {}, [&](const SqlRow& row) { updates.append(row.text(0).toUtf8()); });
        bytes = readWholeFile(scratchPath("sound"), 1 << 20);
    }

    QByteArray bytes;
    QByteArrayList updates; ///< One for each column
};

/// Each line is a byte that picks a column, and then the column's new value.
QString projectWithValues(const QByteArray& lines)
{
    static const SoundProject sound;
    const QString path = scratchFile(sound.bytes);
    Database database(path, false);
    database.runScript("PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON");
    database.transaction([&] {
        for (const QByteArray& line : lines.split('\n')) {
            if (!line.isEmpty())
                isAccepted(path, [&] {
                    database.run(sound.updates[static_cast<uchar>(line[0]) % sound.updates.size()],
                                 {QString::fromUtf8(line.sliced(1))});
                });
        }
    });
    return path;
}

void readAndEdit(Project& project, const Recording& recording, const std::vector<SoundClass>& classes)
{
    expect(recording.id > 0 && recording.duration() > 0, "a recording has an id and a duration");
    expect(recording.spansIn(Split::Train).length() >= 0, "a split has a length");
    const RecordingLabels labels = project.labels(recording.id);
    expect(labels.knownForAnyClass().length() >= 0, "labelled time has a length");
    for (const Event& event : labels.events)
        expect(event.classId == 0 || std::ranges::contains(classes, event.classId, &SoundClass::id), "a class exists");

    Edit edit{.removed = {.events = labels.events, .proposals = project.importedProposals(recording.id)}};
    for (const SoundClass& one : classes)
        edit.added.checked.push_back({recording.id, one.id, recording.samples({0.5, 2})});
    project.apply(project.apply(edit).inverse());
}

} // namespace

// Changed bytes mostly break SQLite's pages, so an input that is no database changes the values of a sound project.
int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QByteArray input(data, size);
    for (const char* ending : {"-journal", "-wal", "-shm"})
        QFile::remove(scratchPath("input") + ending);
    const QString path = input.startsWith("SQLite") ? scratchFile(input) : projectWithValues(input.left(1 << 13));
    isAccepted(path, [&] {
        Project project = Project::open(path);
        project.progress();
        project.activeModelPath();
        const auto classes = project.classes();
        for (const Recording& recording : project.recordings())
            readAndEdit(project, recording, classes);
        for (const Disagreement& open : TeamStore(path).openDisagreements())
            expect(open.span.length() >= 0 && open.settledLabels().events.size() <= open.events().size(),
                   "a disagreement can be settled");
    });
    return 0;
}
