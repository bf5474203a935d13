#pragma once

#include <QHash>
#include <QString>

#include <vector>

namespace earmark {

/// Gives each file whose `name` is not unique as many folders of its absolute `path` as it takes.
template <typename File>
void makeNamesUnique(std::vector<File>& files)
{
    for (bool renamed = true; renamed;) {
        renamed = false;
        QHash<QString, int> uses;
        for (const File& file : files)
            ++uses[file.name];
        for (File& file : files) {
            const auto parts = file.name.count('/') + 1;
            if (uses[file.name] > 1 && parts <= file.path.count('/')) {
                file.name = file.path.section('/', -parts - 1);
                renamed = true;
            }
        }
    }
}

} // namespace earmark
