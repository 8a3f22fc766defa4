licences = Open-source licences
