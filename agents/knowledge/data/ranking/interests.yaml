# Added to the library's `product_words`: the categories that confirm an interest, and the phrases
# in which its words mean something else. The fields are those of traits.yaml.
coffee: {unless: [coffee table, coffee brown, coffee color]}
tea: {unless: [tea tree, tea light, tea towel]}
