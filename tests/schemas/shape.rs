//! What a schema allows in one place, as a list of plain alternatives.

use serde_json::{Map, Value, json};

/// A schema with no references and no choices at its top.
#[derive(Clone, Default)]
pub struct Shape(Map<String, Value>);

impl Shape {
    /// The alternatives of a node of the schema `root`.
    pub fn all(root: &Value, node: &Value) -> Vec<Self> {
        let Some(own) = node.as_object() else { return Vec::new() };
        let mut choices = Vec::new();
        if let Some(path) = node["$ref"].as_str() {
            choices.push(Self::all(root, root.pointer(&path[1..]).unwrap()));
        }
        let parts = node["allOf"].as_array().into_iter().flatten();
        choices.extend(parts.map(|part| Self::all(root, part)));
        for branches in ["anyOf", "oneOf"].iter().filter_map(|key| node[key].as_array()) {
            choices.push(branches.iter().flat_map(|branch| Self::all(root, branch)).collect());
        }
        if let Some(Value::Object(condition)) = own.get("if") {
            let met = Self::all(root, &node["then"]).into_iter().map(|then| then.and(condition));
            choices.push(met.chain(Self::all(root, &node["else"])).collect());
        }
        choices.iter().fold(vec![Self(own.clone())], |shapes, choice| {
            let with_each = |shape: &Self| -> Vec<Self> {
                choice.iter().map(|other| shape.clone().and(&other.0)).collect()
            };
            shapes.iter().flat_map(with_each).collect()
        })
    }

    fn and(mut self, other: &Map<String, Value>) -> Self {
        for (key, value) in other {
            match (key.as_str(), self.0.get_mut(key), value.clone()) {
                ("properties", Some(Value::Object(own)), Value::Object(more)) => own.extend(more),
                ("required", Some(Value::Array(own)), Value::Array(more)) => own.extend(more),
                (_, None, value) => drop(self.0.insert(key.clone(), value)),
                _ => {}
            }
        }
        self
    }

    pub fn get(&self, keyword: &str) -> &Value {
        self.0.get(keyword).unwrap_or(&Value::Null)
    }

    pub fn list(&self, keyword: &str) -> &[Value] {
        self.get(keyword).as_array().map_or(&[], Vec::as_slice)
    }

    pub fn is(&self, kind: &str) -> bool {
        self.get("type") == kind || self.list("type").contains(&kind.into())
    }

    /// The values of an `enum` or a `const`.
    pub fn names(&self) -> Vec<Value> {
        self.list("enum").iter().chain(self.0.get("const")).cloned().collect()
    }

    pub fn fields(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.get("properties").as_object().into_iter().flatten()
    }

    /// A small value that it allows.
    pub fn sample(&self, root: &Value) -> Value {
        if let Some(given) = self.list("examples").first().or(self.names().first()) {
            return given.clone();
        }
        if self.is("object") {
            let required = self.list("required").iter().filter_map(Value::as_str);
            required.map(|name| (name, sample(root, &self.get("properties")[name]))).collect()
        } else if self.is("array") {
            let length = self.get("minItems").as_u64().unwrap_or(0);
            (0..length).map(|_| sample(root, self.get("items"))).collect()
        } else if self.is("string") {
            json!("hero")
        } else if self.is("number") || self.is("integer") {
            json!(1)
        } else if self.is("boolean") {
            json!(true)
        } else {
            Value::Null
        }
    }
}

/// A small value of a node's first alternative.
pub fn sample(root: &Value, node: &Value) -> Value {
    Shape::all(root, node).first().map_or(Value::Null, |shape| shape.sample(root))
}
